format: 1
quarrels:
  - realm: The Salvage Coast
    title: The Ship Wants Her Planks
    teaser: Lately the oldest of those timbers have been working loose at night, and crawling away.
    rumor: Hosea Oakumshaw’s roof got up and left, and every beam of it went the same way.
    names: [Corporal Digory Futtock, Mother Keyne Sprittle]
    told: The first settlers built with the wood of their wrecked ships. Now every piece of the flagship, the Perseverance, is leaving. Rafters, pews and cradles hump across country after dark, and thirty families at [village] are roofless.
    truth: The ship swore to land her passengers in the Apple Isles, which are real, pleasant and a long way off. The last of those passengers was buried long ago, but she has decided that descendants will do. She is rebuilding herself at [spot], where she struck. Both leaders have followed planks there, but she lets nobody aboard. She is waiting for three parts that are held fast, and will not sail without them while any hope remains.
    factions:
      - name: The Onward Passengers
        charge: ship
        leader: "Demelza Tregarrow: sits on her packed trunk in [town], with sixty landless people behind her."
        wants: The ship made whole, and a passage in her. There is nothing for them here.
        offers: 100 gp for each missing part brought to the ship, and a handcart.
        crossed: They slip a splinter of her into the party’s baggage. Each night, on 2 in 6, it drags a pack a mile off.
        met: Six emigrants (AC 9 [10], HD 1, hp 4, staff d4, Mv 120, Ml 7) are helping a church door over a stile.
      - name: The Roofless
        charge: mallet
        leader: "Hosea Oakumshaw: has fled to [seat], where he sleeps under a table that he has chained down."
        wants: The ship made to give up, so that the timber will lie still and can be carted home.
        offers: 80 gp for each missing part shown to him, and a carpenter’s ax that does double damage to wood.
        crossed: No door opens to the party. They sleep outdoors in every settlement, and heal nothing there.
        met: Four householders (AC 8 [11], HD 1, hp 5, mallet d6, Mv 120, Ml 8) have roped a roof beam, and are losing.
    trail: Three Missing Parts
    steps:
      - "The tiller: It is the wooden leg of Corporal Digory Futtock, who is strapped to a stake near [landmark] to stop it from walking him away. He trades it for a mule, or 30 gp. The ship cannot strike whoever holds it."
      - "The figurehead: Mother Keyne Sprittle keeps it chained in a cart near [other landmark], and shows it as a weeping saint. She wants 150 gp, or a better miracle. It talks, tells the ship’s story, and lets slip that the ship longs to be thanked."
      - "The log: Nothing stands at [village] but chimneys. The villagers keep the oak-bound log in their bread oven, and are debating whether to light it. They trade it for a day’s turf cutting, or it can be stolen with a Dexterity check, for it struggles. It holds the course for the Isles. The last page says that the voyage ends when anyone signs there, standing on her deck."
    signs:
      The tiller: A man is strapped to a stake nearby, and his wooden leg is kicking.
      The figurehead: "A cart stands nearby, with a painted sign: “See the Weeping Saint.”"
    places:
      village: {name: Firstfoot, drawing: village, lies: near}
    spot:
      name: Perseverance Cove
      drawing: wreck
      look: Half a ship stands on the sand, her ribs bare. Some of her planks have wallpaper on them.
      closer: The ship (AC 7 [12], HD 8, hp 36, boom 2d6, Mv 0, Ml 12) attacks all boarders, unless they bring one of her parts, and cannot reach anyone ashore. Her ropes snatch at any part aboard, and its holder saves each round or loses it. Signing the log on her heaving deck takes four rounds, or one if she is thanked first. Under her keel lies the settlers’ common chest, with 700 gp, which can be dug out once she is gone.
    weeks:
      - The doors go from [town]. Livestock wanders through every old house.
      - A beam leaves an almshouse in [seat], and the roof kills two sleepers.
      - The ship gives up waiting for her three parts, and the Passengers move down to [spot].
    endings:
      - "Bon voyage: Give her all three parts. She sails with the sixty, who leave the party their goods, worth 600 gp. Apples arrive yearly. Thirty families build in turf, unless given the chest."
      - "Journey’s end: Sign the log on her deck, or break her up. She falls into lumber. Oakumshaw pays 650 gp, and the roofs go back on. The sixty take to begging, unless the chest buys them land."
      - "Lost again: She sails with no tiller, and strikes the same rock. Half of the Passengers drown, and the timber floats away."

  - realm: The Cinque Havens
    title: Five Ships Owing
    teaser: With raiders on the way, somebody has remembered that the ships were promised forever.
    rumor: Pellowby says he can get us five warships for nothing. Ask him where they’ve been lying.
    names: [Hrolla Skarnsdottir, Abner Quoit, Wick, Ketil Wadeshin]
    told: Five ports, all gone now, each swore to send a ship whenever the others called. The raider Hrolla Skarnsdottir is lying offshore with four longships, and will take 3,000 gp or burn the country. Her scouts have camped at [camp].
    truth: The oath binds the dead. A fire on the muster tower at [spot] raises the drowned ship of any port whose token is thrown in. The sea took four of the ports, and sand took [port]. Their five tokens are little silver oars. Each leader has one, which is not enough, and both know the tower. Hrolla’s scouts watch it, and a fire there will bring her in for her answer. After the battle, each dead ship takes away one living person, called a pledge, to serve for seven years.
    factions:
      - name: The Barons of the Oath
        charge: anchor
        leader: "Warden Eustace Pellowby: drills shopkeepers in [town], and wears his token in his hat."
        wants: The old ships called, and the raiders sunk. He will be one pledge himself, but has no other volunteers.
        offers: 75 gp for each token, and a mail shirt apiece.
        crossed: He posts the party as spies. Any patrol holds them for a day, unless paid 20 gp.
        met: Eight militia (AC 8 [11], HD 1, hp 4, pike d6, Mv 120, Ml 6) are repelling a haystack.
      - name: The Ransom Committee
        charge: chalice
        leader: "Goodwife Merrin Casterlane: collects spoons in [seat]. Her grandfather went as a pledge, and came back mad."
        wants: Hrolla paid, and nobody given to the dead. She has 1,800 gp, counting her own token.
        offers: 150 gp for each token, out of her own purse. Hrolla will count them as 400 gp each.
        crossed: Her collectors cut off the party’s buckles for the fund. All armor is 1 worse until a smith mends it.
        met: Four collectors (AC 7 [12], HD 1, hp 5, club d4, Mv 90, Ml 7) are unscrewing a weathercock.
    trail: Three Silver Oars
    steps:
      - "The oar of Sandlemouth: That port’s last freeman, Abner Quoit, grazes geese near [landmark]. He gives it up to whoever swears that his son Wick will not be a pledge. Wick follows the party, and volunteers."
      - "The oar of Old Hithe: Only a belfry shows above the dunes at [port]. The oar lies 30 feet down inside. Whoever touches the bell rope brings in the sand, and saves or takes 2d6. Whoever takes the oar dreams of the pledges, bailing in the dark, and learns that a ship will take a prisoner as readily as a friend."
      - "The oar of Rumney Stair: At [camp], ten raiders loaf under a striped sail. Their leader, Ketil Wadeshin (AC 6 [13], HD 3, hp 14, ax d8, Mv 120, Ml 8), stirs his porridge with the stolen oar. He will wrestle for it, and loses to whoever passes two Strength checks before failing two. Beaten, he tells that Hrolla never fights at even odds."
    signs:
      The oar of Sandlemouth: An old man and his son are grazing geese nearby.
    places:
      camp: {name: Raiders’ Camp, drawing: camp, lies: beside}
      port: {name: Old Hithe, drawing: tower}
    spot:
      name: The Muster Tower
      drawing: tower
      look: A broken tower stands over an empty bay. Five mooring rings hang from it, and all five are dripping.
      closer: Hrolla (AC 4 [15], HD 4, hp 20, ax d8, Mv 90, Ml 9) rows in on the morning after anyone lights the tower. Both leaders come if sent for in time, Pellowby with his token and Casterlane with her fund. She yields her own token only if no neighbor is to be a pledge unwillingly. Each dead ship sinks one longship, and each longship left lands ten raiders (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 8). Facing four ships, Hrolla flees, and leaves a chest of 800 gp and three stragglers on the beach.
    weeks:
      - Hrolla’s scouts burn a farm near [camp], as a sample.
      - Both sides send out press gangs, one for men and one for spoons.
      - Pellowby lights the tower with his one token.
    endings:
      - "The muster: Throw in the tokens, and beat whoever lands. Name a pledge for each ship, or it picks a bystander by lot. The Barons pay 850 gp. No raider comes for a generation."
      - "The ransom: Hand Hrolla the fund, and 1,200 gp more in tokens or coin. She tips the party 600 gp, and takes the country under her protection. The oath can never be called in force again."
      - "One ship: It sinks one longship, and takes Pellowby. The other three crews sack [town], where prices double for a year."

  - realm: The Ebb Shires
    title: The Long Drink
    teaser: The heirs have at last thought of a way to make the tide go out farther.
    rumor: The tide went out of one bay a month ago, and Sir Marmaduke Slubb’s selling the bottom.
    names: [Gulpin, Jemima Brinewell, Florian Capsy, Fulke Merriden]
    told: An old king gave his followers whatever land the tide left bare, and their heirs have been called mudlords ever since. Now a remote bay, at [spot], has ebbed for a month without returning. The mudlords are selling it off as farms, and the buyers wait beside it, at [camp].
    truth: The mudlords have hired a giant to drink the bay. He lies beside a rock arch that is the sea’s only way into the bay. The arch cannot be walled up until the whole bay is dry. He drinks well only while three suppliers keep him thirsty, and all three are overdue, so that he barely keeps level with the sea. The merfolk of the bay are crowded into its last pool, and dare not go near him.
    factions:
      - name: The Foreshore Gentry
        charge: garb
        leader: "Sir Marmaduke Slubb: sells the plots in [town], in hereditary waders."
        wants: The bay drunk dry and the arch walled up. Two hundred landless families have paid deposits.
        offers: 120 gp for each supplier set going again, and ten damp acres apiece.
        crossed: He claims any puddle that the party stands in, and his keepers fine them 10 gp a day for trespass.
        met: Five keepers (AC 7 [12], HD 1, hp 5, eel spear d6, Mv 120, Ml 7) are escorting a cow in mud shoes.
      - name: The People of the Pool
        charge: escallop
        leader: "Aunt Ouloo: is a mermaid. She has had herself wheeled to [seat] in a bathtub, and is very cold to everyone."
        wants: The water put back. Ninety of her kin are living in a space the size of a barnyard, rather than leave their home.
        offers: A 100 gp pearl for each supplier sent away for good, and a kiss that gives an hour’s water breathing.
        crossed: She sings at the party’s waterskins, which turn all drink to brine until replaced.
        met: Three mermen (AC 7 [12], HD 2, hp 9, trident d6, Mv 30, Ml 8) are crossing the country in wheelbarrows, pushed by hired boys.
    trail: What Keeps Him Thirsty
    steps:
      - "The ham: Jemima Brinewell’s wagon is stalled near [landmark], ringed by six wolves (AC 7 [12], HD 2, hp 8, bite d6, Mv 180, Ml 6). Once rescued, she drives on to the giant, or sells the load for 80 gp and goes home."
      - "The pepper: At [camp], two hundred families live on their loaded carts. They blame the spicer Florian Capsy for the delay, and have put him in the stocks, which has not hurried him. They free him if someone takes his place for a night, or leaves 50 gp as bail. Capsy then delivers his last sack, or gives it to the party if told about the merfolk."
      - "The toasts: The giant will not drink without one. His toastmaster, Fulke Merriden, has run out, and sulks near [other landmark]. Any three toasts that the players make up send him back. Any three insults make him throw down his gown and retire."
    signs:
      The ham: Wolves are howling nearby, and there is a powerful smell of ham.
      The toasts: A man in a splendid gown sits nearby, scowling into an empty cup.
    places:
      camp: {name: Buyers’ Camp, drawing: camp, lies: beside}
    spot:
      name: Gulpin’s Arch
      drawing: arch
      look: An arch of rock stands on a shore of stinking sand. From behind it comes a slow, regular swallowing.
      closer: Gulpin (AC 5 [14], HD 8, hp 38, fist 2d8, Mv 30, Ml 8) lies on his side, hugely swollen, and need not be fought. He drinks to any toast proposed by someone in the toastmaster’s gown, even “Going home.” He swats anyone else who comes near his face, unless he is busy with a ham. A sack of pepper up his nose makes him bring up the whole bay. Anyone on the sand then saves or takes 2d6. The drained bed is strewn with old cargo, worth 150 gp for each hour’s search, to a total of 750 gp.
    weeks:
      - The first farms are pegged out at [spot]. The smell reaches [camp].
      - The pool shrinks to the size of a room, and the oldest merfolk die.
      - Slubb, in despair of his suppliers, feeds the giant a barrel of plain salt.
    endings:
      - "Dry land: Get all three suppliers to the giant. He finishes in a day, and the arch is walled. Slubb pays 900 gp, and two hundred families have farms. The merfolk are carted to the open sea by force, and hate the party."
      - "High water: Pepper him, or toast him home. The bay fills, and Ouloo pays 600 gp in pearls. The Gentry are ruined by the refunds."
      - "The morning after: He drains the bay, but the salt makes him sick just as the settlers move in. Forty drown, and the mudlords are chased out of the country."

  - realm: The Lordship of Wrack
    title: The Dead Lord’s Auction
    teaser: He has gone on collecting ever since, and has just announced a sale.
    rumor: Did you get a wet handbill too? The old lord’s selling a live boy, and him dead all these years.
    names: [Wulmar, Tavi, Brother Petroc Ullage, Old Maris Unbidden]
    told: The first lord, Wulmar, owned all wrack, meaning whatever washed ashore, and nobody has dared to tell him that death made a difference. Wet handbills have appeared on every door. He will auction a single lot, a living boy, who came in on a hatch cover and was seized from his rescuers at [village].
    truth: The boy, Tavi, is a ship’s cook’s son. He was in the water six days, and came out able to smell storms a day ahead. Wulmar keeps him, well fed, in his tomb at [spot], as the handbills say. He takes no coin, only wrack that was kept from him, and will not sell for less than three bids’ worth. Each leader has one piece, worth one bid, and they will not combine. The sale is held whenever the party calls both leaders there.
    factions:
      - name: The Underwriters
        charge: key
        leader: "Octavine Averidge: works out the odds on everything, aloud, in [town]."
        wants: The boy, lodged for life in a comfortable tower. His warnings would save a hundred sailors a year, and he will not stay by choice.
        offers: 150 gp for each piece of wrack, and free insurance of 100 gp on each life in the party.
        crossed: She insures the party heavily in favor of her own adjusters, who ambush the camp on 1 in 6 each night.
        met: Four adjusters (AC 6 [13], HD 1, hp 5, sword d8, Mv 90, Ml 7) are asking a farmer where he got that figurehead.
      - name: The Combers
        charge: escallop
        leader: "Jacca Sandhopper: lodges the boy’s mother in [seat], and wears two left boots."
        wants: The boy given back to her, and sent home.
        offers: A guide, and 50 gp in odd foreign coins for each piece of wrack.
        crossed: They comb the ground ahead of the party. For a week, the best gem or jewel is missing from any treasure found.
        met: Six beachcombers (AC 9 [10], HD 1, hp 4, boathook d6, Mv 120, Ml 6) are walking in line, with their heads down.
    trail: Three Things to Bid
    steps:
      - "The ambergris: A comber hid this lump of whale wax in [room] of [ruin], and it can be found by its sweet smell. It counts as one bid. A perfumer would pay 400 gp for it instead."
      - "The cask: Brother Petroc Ullage has guarded a cask of stranded brandy near [landmark] for thirty years. He stakes it on a drinking match, which is won by passing three saves against poison before failing two. The cask is one bid."
      - "The castaway: The turf huts of [village] all have false walls. Old Maris Unbidden washed ashore as a baby, and has been passed from hut to hut ever since. Two of Wulmar’s bailiffs are tapping the walls, and seize her in an hour unless lured off with driftwood. She counts as two bids, and goes to the sale if the party promises to get her out again. She alone knows that Wulmar drowned, and that his own body washed ashore."
    signs:
      The ambergris: A sweet, musky smell hangs here, with a hint of the sea.
      The cask: A red-nosed monk sits nearby, on a cask crusted with barnacles.
    places:
      village: {name: Finders’ End, drawing: village}
    spot:
      name: The Receiving House
      drawing: tomb
      look: A stone doorway leads into a mound above the beach. Every boulder around it has a lot number.
      closer: Wulmar (AC 4 [15], HD 6*, hp 27, gavel d8, Mv 90, Ml 12) is harmed only by magic or driftwood. He and his six drowned bailiffs (AC 8 [11], HD 2, hp 8, grip d6, Mv 60, Ml 12) attack only thieves, such as anyone who makes off with Tavi or a bid. The higher count wins, and he keeps whatever the winner bid. He is wrack himself, and if anyone bids him, he must count it as three, and shelve himself forever. The sale then stands, the bailiffs drop, Maris may leave, and 900 gp of his hoard is free for the taking.
    weeks:
      - The bailiffs go from door to door in [town], taking back driftwood furniture.
      - Tavi’s mother tries to steal him from [spot], and comes back with a broken arm.
      - The sale is held. Each side bids its one piece, which is not enough.
    endings:
      - "Sold to the lady: Bid three or more for Averidge. She pays 800 gp. Wrecks become rare, and the Combers go hungry. Tavi has everything but a door key."
      - "Sold to the mother: Bid three or more for the Combers. They pay 400 gp, and Tavi sails home. He leaves the party a shell that hums a day before any storm."
      - "Unsold: The boy goes on a shelf, and Wulmar forgets to feed him. The bailiffs begin collecting anyone who has ever been pulled out of the water."

  - realm: The Gannet Kingdom
    title: The Crowning Dive
    teaser: The throne has been empty ever since, but this year two people are willing to jump for it.
    rumor: Countess Solan pushes her nephew off a shed every morning. She says it’ll make a king of him.
    names: [Ennor Tapscott, Elowen Quillon]
    told: The old kings proved their blood by diving from a rock on crowning day, and five in a row never came up. The crown went down with the last of them, and no subject may enter their palace at [palace] until there is another. Whoever dives and brings the crown back will rule, and two candidates have come forward.
    truth: The kings were murdered. Their chamberlains, who liked governing, sent each one off the wrong ledge, at the hour when a great conger feeds. The rock is at [spot], as both leaders know. Neither will let a candidate dive until somebody finds out what went wrong. Anyone may make the dive as a candidate’s champion.
    factions:
      - name: The Old Blood
        charge: crown
        leader: "Countess Aurelie Solan: is raising her nephew Piran in [town], and drops him off a shed daily."
        wants: Piran crowned. He is nineteen, kind and afraid of heights, and would make a good king.
        offers: 125 gp for each of the dive’s three secrets, and a ring that halves the damage of a fall.
        crossed: She names a party member as a rival claimant. A duelist (AC 7 [12], HD 2, hp 9, rapier d6, Mv 120, Ml 8) calls on that person weekly.
        met: Four footmen (AC 8 [11], HD 1, hp 4, staff d4, Mv 120, Ml 7) are carrying a mattress after a young man.
      - name: The Eggers’ League
        charge: arrow
        leader: "Sunnva Cragsfoot: is her own candidate, and makes speeches in [seat] while hanging by one hand."
        wants: The crown for a working cliff climber. She would abolish the egg tax, and most of the nobility.
        offers: 80 gp for each secret, and 200 feet of silk rope.
        crossed: Her friends fray the party’s ropes. The next one to bear weight breaks on 3 in 6.
        met: Five eggers (AC 8 [11], HD 1, hp 5, pole d6, Mv 120, Ml 8) are canvassing, with a basket of bad eggs for the undecided.
    trail: Hour, Ledge and Armor
    steps:
      - "The hour: Gannets nest on the throne at [palace]. The last chamberlain’s bones sit above it, in a rotten gallery. Anyone who goes up in armor saves or falls for 2d6. The chamberlain’s daybook boasts that the kings were sent off at dusk, and that the eel sleeps at noon. It also proves that the fifth king left no kin, so that Piran has no royal blood."
      - "The ledge: Blind Ennor Tapscott, who once swept the rock, has retired near [landmark]. He tells the secret to whoever will fall backward off his roof, trusting his sons to catch them. They do. The carved ledge is over shallows, and the true one is ten feet to the left."
      - "The coat: Elowen Quillon sews gannet skins near [other landmark], and has one diving coat. She wants 150 gp, or the death of the giant weasel (AC 7 [12], HD 4, hp 16, bite 2d4, Mv 150, Ml 8) under her shed. The wearer can stay down for six rounds."
    signs:
      The ledge: A blind man sits on a roof nearby, with his big sons idling below.
      The coat: White bird skins are drying nearby, outside a shed that growls.
    places:
      palace: {name: Gannet Court, drawing: castle, lies: near}
    spot:
      name: King’s Leap
      drawing: spire
      look: A needle of rock stands at the water’s edge, white with birds. Steps wind up it, worn only on the way up.
      closer: The dive does 4d6 from the carved ledge, and d4 from the true one. A diver finds the crown on 1 in 3 each round. Without the coat, air lasts three rounds, and each round beyond that does d6. The conger (AC 6 [13], HD 6, hp 26, bite 2d6, Mv 0 swim 120, Ml 9) attacks at once, except at noon, when it wakes only if touched. Five kings’ jewels lie around it, and each round spent on them gathers 200 gp, to a total of 1,000 gp. Anyone who swims in from below is disqualified.
    weeks:
      - Young people are jumping off things all over the country, and several are lamed.
      - The two sides riot in [town]. Each accuses the other’s candidate of cowardice.
      - The candidates lose patience, and dive together at [spot], from the carved ledge, at the traditional hour of dusk.
    endings:
      - "King Piran: Bring up the crown in his name, and keep the daybook quiet. The Countess pays 800 gp. He mends the roads, and forbids diving."
      - "Queen Sunnva: Bring it up in hers, or give her all three secrets and let her dive. She pays 600 gp, and gives the party a dispossessed earl’s house."
      - "Six and seven: Neither comes up. Their followers go armed from then on, and each holds one end of every road."

  - realm: The Lee Shore
    title: The Pull of the Land
    teaser: It was never the wind that held them, and whatever it was has started again.
    rumor: That’s four ships ashore in a flat calm, and old Binnacote the pilot won’t show his face.
    names: [Sir Blaise Hauberly, Nye Solder, Tamar Anvilby]
    told: In the old days, no ship that came near this land could get away from it. Now ships are being dragged ashore again, in flat calms, and nails are creeping out of walls. Three revenue cutters and a grain ship have been lost in a month, and one cutter slid overland as far as [wreck].
    truth: A pillar of lodestone stands at [spot]. The first chartmakers sheathed it in lead, and smugglers, whose boats are sewn with hide, have stripped it. They will not say where it is. Most iron only fidgets, and compasses spin, but three witnesses can each give a true bearing. Draw each on the players’ map, as a line from the witness through the pillar’s hex. Any two cross there.
    factions:
      - name: The Brethren of Pilots
        charge: mullet
        leader: "Elder Nahum Binnacote: sits in [town] among his useless compasses, too ashamed to go out."
        wants: The pull stopped before the next grain ship comes.
        offers: 110 gp for each bearing, and a bronze sword.
        crossed: He has every guide and signpost mislead the party. They get lost on 2 in 6 each day.
        met: Four pilots (AC 8 [11], HD 1, hp 4, cutlass d6, Mv 120, Ml 7) are following a key on a string, in a circle, around their own cook pot.
      - name: The Sewn Boat Company
        charge: crescent
        leader: "Jennifry Coracle: sells untaxed salt in [seat], at a price that the poor can pay."
        wants: The pillar left bare, since no warship or press gang can come near. Both wait offshore, so she will not cover it even for a day. She needs the three witnesses silenced, kindly if possible.
        offers: 120 gp for each one persuaded to leave the country, and a keg of brandy.
        crossed: She swaps the party’s mounts for smugglers’ ponies, which lie flat at dawn and will move only after dark.
        met: Six smugglers (AC 7 [12], HD 1, hp 5, bone spear d6, Mv 120, Ml 8) lead unshod ponies, and have toggles for buckles.
    trail: Three Bearings
    steps:
      - "The knight: Sir Blaise Hauberly has been leaning at a slant near [landmark] for nine days, rusted into his armor. Oil and an hour free him. He gives a bearing, and lends his oak practice swords (d6). He would go abroad for any quest."
      - "The plumber: The cutter lies in a bean field at [wreck], after a looping course that gives no bearing. Her eight sailors (AC 8 [11], HD 1, hp 4, cutlass d6, Mv 120, Ml 7) mean to hang Nye Solder, who was taken blindfold to strip the lead. They give him up for 50 gp, or a smuggler’s name. Nye’s ladle touched the pillar, and gives one bearing if hung up. He tells that the lead is buried ten paces north of the pillar, and will gladly go abroad."
      - "The smith: Tamar Anvilby is chasing her anvil, which has plowed a straight furrow to a ditch near [other landmark]. The furrow is a bearing. For help in digging it out, she warns that fire kills a lodestone. She would emigrate for 60 gp."
    signs:
      The knight: A knight in rusty armor stands nearby, leaning at an impossible slant.
      The smith: A dead straight furrow runs by, with a smith swearing at the end of it.
    places:
      wreck: {name: Stranded Cutter, drawing: wreck}
    spot:
      name: The Drawing Stone
      drawing: obelisk
      look: A black pillar stands above the beach, furred with rust. Your buckles have begun to tug.
      closer: Within 60 feet, anyone carrying iron saves each round, or is slammed against it for d6 and stuck until rid of the iron. A heap of chain and anchors has come alive at its foot (AC 2 [17], HD 5, hp 22, fluke d10, Mv 60, Ml 12). It cannot go beyond the 60 feet, and falls limp when the pull stops. Wrapping the pillar in the lead takes six rounds. Burning it takes an hour of throwing driftwood from a safe distance. Iron strongboxes stuck to the pillar hold 900 gp.
    weeks:
      - A fourth cutter is lost. In [town], salt has never been so cheap, or bread so dear.
      - The pull strengthens. Arrows with iron heads are at −2 everywhere.
      - The next grain ship is sighted, coming in sideways.
    endings:
      - "Stop the pull: Sheathe the pillar, or burn it. The Pilots pay 800 gp. The grain comes in, and so do the salt tax and the press gang."
      - "Keep the secret: Send all three witnesses abroad. Coracle pays 600 gp, shows the party the pillar and its boxes, and carries the grain in her own boats. The country is free, and slowly gives up iron."
      - "All hands: The grain ship strikes, and her crew drown. Rations cost triple for a year, and a mob burns the sewn boats."

  - realm: The Wreckers’ Shore
    title: What Came In
    teaser: Nobody has ever said what the cargo was, and the dead have grown tired of the silence.
    rumor: There’s a drowned woman in the street, asking for her bones. The old families go the long way round.
    names: [Old Loveday, Tryphena Lathom, Gerent Fastnacht]
    told: In one starving winter, long ago, the people lured a ship ashore with false lights, and lived. The old families of [village] still send a cartload of meat away every week, and will not say where. Now a drowned woman has walked into [town], asking for her bones.
    truth: The ship held no food, only pilgrims, and they were eaten. The nine villagers who did the butchering, so that their children could eat without knowing, became ghouls. They went away, shut themselves in a lighthouse at [spot], and have harmed nobody since. Justice Trewarne knows the way, and the weekly cart can be followed. The carts feed them, through a hatch. Three relics of that winter would help to destroy them or to release them, and no local who knows the story will touch one.
    factions:
      - name: The Pilgrims
        charge: escallop
        leader: "Sister Evadne Marrowick: stands dripping in [town], and speaks gently. There are knife marks on her arms."
        wants: The nine destroyed, and the story told aloud. The Pilgrims cannot enter the lighthouse, or touch the relics.
        offers: 100 gp of pilgrims’ silver for each relic, and two flasks of holy water.
        crossed: All meat tastes of what it might be. Each of the party saves daily, or cannot eat and is at −1 to hit.
        met: Five drowned pilgrims (AC 8 [11], HD 2, hp 8, staff d6, Mv 60, Ml 12) look into each traveler’s face for a family likeness.
      - name: The Old Families
        charge: garb
        leader: "Justice Hezekiah Trewarne: has moved to [seat], keeps no meat in the house, and sleeps badly."
        wants: The nine given a gentle death, and the children never told. He has not had the courage to go himself.
        offers: 150 gp for each relic, and a fast horse.
        crossed: He has the party’s camp baited with offal. Wandering monsters come twice as often for a week.
        met: Four carters (AC 7 [12], HD 1, hp 5, cleaver d6, Mv 120, Ml 9) in mourning are driving a load of mutton.
    trail: Three Relics of That Winter
    steps:
      - "The lantern: The false light was hidden in [room] of [ruin], wrapped in a child’s coat. It still burns, and glows through the cloth. The nine can look at nothing else, and are at −4 to hit. Carried to the top of their tower, it lets the Pilgrims in to destroy them."
      - "The pot: The neat street of [village] has no butcher, and nobody there says grace. Tryphena Lathom boils laundry in the pot, and knows nothing. She is proud of her ancestors, and parts with it for 100 gp, or for the truth, which she spreads. Four carters stand close, and start a brawl if anyone begins to tell it. The nine will sit quietly for a turn over anything served from the pot."
      - "The loaf: The hermit Gerent Fastnacht, near [landmark], descends from the one man who refused to eat. He keeps that man’s last loaf, still fresh, and gives it to anyone who fasts with him for two days. A ghoul that tastes it falls asleep, and dies human."
    signs:
      The lantern: A faint yellow light shows through a small bundle of cloth.
      The loaf: A thin hermit sits nearby with a fresh loaf, not eating it.
    places:
      village: {name: Providence, drawing: village, lies: near}
    spot:
      name: The Hungry Light
      drawing: lighthouse
      look: A lighthouse stands on a rock, with a cottage at its foot. The door is barred on both sides.
      closer: Old Loveday, one of the nine, asks through the door after everyone’s grandchildren. She unbars it if asked, but warns that they cannot help attacking. Each is a ghoul (AC 6 [13], HD 2*, hp 9, claws d6 and save or be paralyzed for a turn, Mv 90, Ml 9). They eat the loaf only from the pot. The pilgrims’ bones are laid out upstairs, each with its own purse, untouched, making 800 gp in all. The Pilgrims do not want it back.
    weeks:
      - Forty more pilgrims come ashore, and stand outside the houses of [village].
      - The Pilgrims stop the meat cart.
      - The nine have eaten nothing for a week, and Loveday can no longer talk them away from the door.
    endings:
      - "The reckoning: Set the lantern in the tower, or kill the nine, and then tell the story in [town]. The Pilgrims leave 600 gp, and rest. The old families lose every office."
      - "The last supper: Serve the loaf from the pot, and bury all the bones. Trewarne pays 800 gp, unless the story gets out. The Pilgrims go, but Evadne stays, and tells anyone who asks."
      - "The door opens: The nine go home to [village]. Every night encounter is with ghouls on 2 in 6."

  - realm: The Ebb Counties
    title: The Marigold Mutiny
    teaser: A mutineer has just demanded the old form of trial, and it turns out never to have been abolished.
    rumor: The bosun’s asked to be tried on the sands, with the tide coming in. Would you, if you’d done it?
    names: [Bosun Tressa Kerrowdale, Captain Harkaday, Pasco Pinnace, Hannibal Draycott, Betsan Fardel, Judge Ottoline Farthingale]
    told: The old courts sat on the sands, and had to finish before the tide came back. Bosun Tressa Kerrowdale has claimed that right. She seized the Marigold, and set Captain Harkaday adrift, and he has not been seen since. The ship is impounded offshore, and Tressa waits in the jail at [jail].
    truth: Harkaday meant to sink the ship for the insurance, with the crew battened below, so the mutiny saved thirty lives. But Tressa also holed his boat, which was murder. The court is at [spot], as both leaders know, and sits when either side asks. Both are forbidden to approach the witnesses, and need strangers to bring the helpful ones and hide the rest. Before the trial, the ushers fetch any evidence that the party has left alone.
    factions:
      - name: The Round Robin
        charge: wheel
        leader: "Cuddy Marlinspike: speaks for the crew in [seat], and has signed everything in a circle."
        wants: Tressa freed. If she hangs, the other twenty-nine are tried next.
        offers: 80 gp for each piece of evidence brought or hidden, and two sailors as porters.
        crossed: They tip the party a black spot. No hireling will serve them for a month.
        met: Six sailors (AC 8 [11], HD 1, hp 5, belaying pin d4, Mv 120, Ml 8) are voting on which way to go.
      - name: The Masters’ Table
        charge: anchor
        leader: "Arabella Harkaday: wears black in [town], and honestly believes that her husband was a good man."
        wants: To know how he died, and to see somebody hang for it.
        offers: 120 gp for each piece of evidence brought or hidden, and the captain’s spyglass.
        crossed: She calls on every priest in the country. None will heal or bury one of the party until they beg her pardon.
        met: Four ship’s mates (AC 7 [12], HD 2, hp 8, cutlass d6, Mv 120, Ml 8) are making a tinker show his tattoos.
    trail: The Evidence
    steps:
      - "The cabin boy: Little Pasco Pinnace carries slops at [jail], a dripping tower, to be near Tressa. He leaves only if she bids him, and she, fearing what he saw, must be talked into it. He heard Harkaday order the hatches nailed down. He also held the lamp while Tressa holed the boat. In court he tells only what he is asked, and on 3 in 6 the other side asks what the party would hide."
      - "The cargo: The carter Hannibal Draycott camps near [landmark], with the insured silk that was supposed to be aboard. He loaded stones instead, on Harkaday’s orders. He testifies if promised a pardon, or if his two mastiffs (AC 7 [12], HD 2, hp 9, bite d6, Mv 150, Ml 8) are beaten."
      - "The plank: The peddler Betsan Fardel, near [other landmark], has roofed her cart with part of Harkaday’s boat. It has three auger holes, and the captain scratched Tressa’s name beside them. She wants 50 gp and a new roof."
    signs:
      The cargo: Two mastiffs lie nearby, guarding a cart with a tightly roped load.
      The plank: A peddler’s cart stands nearby, roofed with a piece of a boat.
    places:
      jail: {name: The Bilboes, drawing: tower, lies: near}
    spot:
      name: The Wet Assize
      drawing: gibbet
      look: An iron cage hangs from a post, far out on the sands. There is weed on the crossbar.
      closer: Tressa is locked in the cage when the trial opens. Judge Ottoline Farthingale gives the players ten real minutes before the tide. Each fact proved counts one. The hatches and the stones count for Tressa, and the lamp and the plank against her. The other side’s speech counts one, and so does the players’, if it is good. On a tie, the court leaves her to drown. Six ushers (AC 6 [13], HD 1, hp 5, staff d6, Mv 90, Ml 7) stop any rescue, but run when the water comes. The silk, worth 700 gp, goes to the winning advocates.
    weeks:
      - Crews all over the country refuse to sign on.
      - The Masters hang a sailor in [town], for whistling at them.
      - The judge tires of waiting, and opens the trial at [spot]. The count is a tie.
    endings:
      - "Acquitted: Win the count for Tressa, or break her out. The crew pay 500 gp. Sailors gain the right to refuse a rotten ship, and Arabella sends an assassin after Tressa."
      - "Guilty: Win the count against her, and she hangs. Arabella pays 750 gp. If Arabella has also heard about the hatches, she has the other twenty-nine pardoned."
      - "Time is called: Tressa drowns. The crew take the Marigold again, and turn pirate, and all foreign goods cost double."

  - realm: The Herring Crown
    title: The Tin Election
    teaser: Her circlet has been elective since she died, and this year the vote is unusually dirty.
    rumor: Big Elspet needs two more votes to set the price of herring, and one of the voters is a cat.
    names: [Isbister Meshaw, Senara, Widow Pomfrey Sault, The Eleventh Mouser, Bennet Whiskerd, Bully Roach]
    told: A queen once bought off an invader with a single catch. Her tin circlet now goes by election, and its wearer rules nothing but the price of herring, on which the coast lives. The last holder has died, and the catch is piling up at [yard]. There are five votes, and the two candidates hold one each.
    truth: The other three belong to the heirs of the queen’s netmaker, salter and cat. All are dodging the canvassers. The poll is held at the queen’s shrine at [spot], which both leaders know, as soon as the five are there. Votes must be cast in person. Only people with no vote may fetch or bribe a voter, so both candidates need agents.
    factions:
      - name: The Gutting Women
        charge: sword
        leader: "Big Elspet Farlane: campaigns in [town], with a knife in her hand from habit."
        wants: Dear herring, and a living wage for those who catch and clean it.
        offers: 70 gp for each voter delivered, and 100 gp for expenses.
        crossed: They gut the party’s purses in passing, too fast to see. A tenth of all coin dribbles out along the road.
        met: Six gutters (AC 8 [11], HD 1, hp 5, knife d4, Mv 120, Ml 9) are singing a libelous song in four parts.
      - name: The Penny Dinner Party
        charge: tun
        leader: "Deacon Zebedee Kipperling: runs a soup kitchen in [seat], and kisses babies whether or not they are offered."
        wants: Cheap herring, so that the poor can eat. The merchants who pay him want the same.
        offers: 120 gp for each voter delivered, and free rations.
        crossed: He prints the party’s faces on a bill, as hoarders. Reactions are at −2 in every settlement.
        met: Five coopers (AC 7 [12], HD 1, hp 5, adze d6, Mv 120, Ml 7) are rolling a barrel with an opposition speaker in it.
    trail: Three Floating Voters
    steps:
      - "The netmaker: Isbister Meshaw has hung nets all around his camp near [landmark]. Each visitor saves or dangles for an hour. He votes against the party, unless they get his daughter Senara to speak to him again. She is in [town], and wants an apology, for he called her husband bait. He signs any apology that the players can word without “sorry” or “wrong,” and she accepts it."
      - "The salter: Widow Pomfrey Sault has moved into one of the 900 barrels at [yard]. It is the one with a doormat. Both sides picket the gate, and she must be smuggled past them. She promises her vote to her rescuers, but in fact votes for whoever spoke to her last."
      - "The cat: The Eleventh Mouser is hunting near [other landmark], attended by his keeper, Bennet Whiskerd. The cat votes by walking to one of two saucers, and each side fills its own, by custom with herring. For 60 gp, or for help in catching him, Bennet reveals that he loathes herring and loves cheese."
    signs:
      The netmaker: Someone is camped nearby, behind row upon row of hanging nets.
      The cat: A cat is hunting nearby, followed at a respectful distance by a man.
    places:
      yard: {name: Queen’s Saltery, drawing: house, lies: near}
    spot:
      name: The Queen’s Hustings
      drawing: shrine
      look: A small stone shrine stands above the beach. The figure inside wears a circlet of tin fishes.
      closer: The other side has hired Bully Roach (AC 6 [13], HD 3, hp 15, oar d8, Mv 120, Ml 8) and six roughs (AC 8 [11], HD 1, hp 4, club d4, Mv 120, Ml 6) to grab the voters, who vote as they are told while held. Roach changes sides for 100 gp. Each candidate gets a last word with the widow unless prevented. Whoever is crowned sees where the shoals are, and the old wrecks too, and by custom shows the winning agents a wreck, which holds 600 gp.
    weeks:
      - With no price set, no herring is sold. The barrels at [yard] begin to swell.
      - Each side burns the other’s candidate in effigy, in [town]. Rations cost double.
      - The candidates go to the shrine without the other voters, and tie, one all.
    endings:
      - "Farlane is in: Deliver two of the three votes. She pays 500 gp. The fishing families get shoes, and rations cost half as much again."
      - "Kipperling is in: Deliver two for him. He pays 700 gp. Nobody starves, but the young people leave the boats, and can be hired for half wages."
      - "A hung crown: Each takes hold of the circlet, and it snaps. Nobody can find the shoals for seven years."

  - realm: The Lee Lordships
    title: The Undelivered Cargo
    teaser: Their chief reason was in the holds, and the thing that it was meant for has finally come to collect.
    rumor: Six taken in the night, and every one of old family. I never was so glad to be nobody.
    names: [Old Arrears, Jago Lanyard, Barbary Tallyman, Runa Gimmer, Eachan]
    told: The captains who founded this country ran in from a storm, and never sailed home to Ossuine. They were carrying forty children, that city’s fee to a sea serpent called the worm, and they raised them instead. Now something comes ashore at night and takes people, all of old family. It last called at [manor].
    truth: The worm, Old Arrears, guarded distant Ossuine for that fee, and left its post to spend a century tracing the shipment. It can smell the children’s descendants, and has had six of the forty that it is owed. Neither leader knows that it lairs at [spot], but its slime trail leads there from any of its three hunting grounds. It talks, and is exact rather than cruel.
    factions:
      - name: The Captains’ Heirs
        charge: sword
        leader: "Lady Isaude Belayne: is gathering the threatened families in [town], and counts them every night."
        wants: The worm dead. Her own people dare not go near it, since it smells them a mile off.
        offers: 90 gp for each hunting ground searched, and three barbed harpoons (d10).
        crossed: She has the party’s clothes washed with her own. The worm takes them for her kin.
        met: Five retainers (AC 5 [14], HD 1, hp 6, spear d6, Mv 90, Ml 8) are escorting a wagon of children inland.
      - name: The Embassy of Ossuine
        charge: tower
        leader: "Legate Teodric Ombrecht: is selling his robes in [seat], one at a time."
        wants: The worm home alive. Corsairs have taken thousands from Ossuine since it left. He dares not face it until he has some other fee to offer.
        offers: 120 gp for each thing learned about it, and two healing potions.
        crossed: He takes a hireling or a mount hostage, with great courtesy, until the party swears to spare the worm.
        met: Four marines (AC 6 [13], HD 1, hp 5, glaive d8, Mv 90, Ml 8) are measuring a track as wide as a road.
    trail: Three Hunting Grounds
    steps:
      - "The survivor: Jago Lanyard was swallowed near [landmark], and spat out, because he was adopted. He sits there still, and talks if he is given a bath. He saw an old harpoon head festering under the worm’s tongue, out of its reach."
      - "The purser’s heir: Slime coats every window at [manor], and Barbary Tallyman lives on the roof. She comes down only if someone wears her coat as a decoy, and the worm then sniffs around that person’s camp on 1 night in 3. If brought to a settlement, she gives up the old contract. It says “forty of the city’s young,” and does not say young what."
      - "The flock: Near [other landmark], the worm ate the shepherd Runa Gimmer, but first lay an hour in a stupor, listening to her pipe. Her son Eachan gives the pipe, and teaches the tune (three notes, over and over), to anyone who swears to kill the worm. He has forty lambs for sale, at 2 gp each."
    signs:
      The survivor: A man sits nearby, covered in dried slime, and staring at nothing.
      The flock: A boy with a pipe minds lambs nearby, beside a wide trail of slime.
    places:
      manor: {name: Purser’s Rest, drawing: house}
    spot:
      name: The Counting Cave
      drawing: cave
      look: A cave opens in a lone crag on the beach. Six pairs of shoes stand outside it in a row.
      closer: Old Arrears (AC 3 [16], HD 8, hp 40, bite 2d8, Mv 90 swim 180, Ml 9) parleys with anyone who does not smell of the children. The pipe tune holds it still for three rounds, once, and blows in its open mouth do double damage. It accepts lambs if shown the contract, and if Ombrecht has first signed a paper making them citizens. Pain makes it stubborn, so the harpoon must come out too, which takes a Strength check from inside its jaws. Each failure means a bite, unless the tune is playing. It sleeps on 900 gp of old tribute, which it leaves behind.
    weeks:
      - It has had twelve. People in [town] are forging proof that they were foundlings.
      - It has had twenty, and takes one from the middle of [seat].
      - It comes to [town], where Belayne has so conveniently gathered the rest.
    endings:
      - "The debt canceled: Kill it. Belayne pays 800 gp. Ossuine falls within the year, and its refugees camp along every road."
      - "Paid in mutton: Draw the harpoon, and deliver forty citizen lambs. It swims home, and takes lambs from then on. Ombrecht pays 900 gp. The bereaved never forgive the party."
      - "Paid in full: It makes up its forty, and leaves a receipt. It will be back in ten years, about the interest."

  - realm: The Admiralty of Gulls
    title: The Fleet Review
    teaser: On paper, however, the fleet arrived, and somebody has been drawing its pay for fifty years.
    rumor: Don’t kick that gull, he’s a lieutenant. And there’s an inspector coming, to have a look at him.
    names: [Inspector Valerian Thrupp, Montague Buskinshaw, Dolly Pettichaps, Miss Acuity Lorne, Widow Annis Sootley]
    told: A distant empress once promised a fleet to guard this shore, and only gulls came. Everyone knows that the clerks entered the gulls on the books, by name, and that half the country lives on their wages. Now pirates have burned [village], and an inspector is on his way to review the fleet.
    truth: Inspector Valerian Thrupp is honest, vain and very shortsighted. The naval base is a ruined gate at [spot], which both leaders know. He lands there after three weeks, or sooner if sent for. He will believe in the fleet if it passes two of his three tests, of an admiral, a salute and a roll call. Both leaders are watched by his spies, and need go-betweens.
    factions:
      - name: The Pay Office
        charge: key
        leader: "Purser Dorothea Quillfeather: signs six hundred names a month in [town], with either hand."
        wants: The review passed. The pay keeps two orphanages and most of the old people.
        offers: 150 gp for each test provided for, and a dead gull’s lieutenancy, worth 5 gp a month.
        crossed: She posts a gull to command the party. It eats one ration in three, and harming it is mutiny, with a bounty of 30 gp a head.
        met: Five clerks (AC 9 [10], HD 1, hp 3, ruler d4, Mv 120, Ml 6) in sailor suits are practicing a rolling walk.
      - name: The Burnt Villages
        charge: axe
        leader: "Kenver Emberdyke: begs in [seat], and has lost two houses and a brother to pirates."
        wants: The fraud exposed, so that real ships are sent. The inspector will need two solid proofs.
        offers: 60 gp for each proof, and a guide who knows every path.
        crossed: They leave an orphan of four in the party’s camp. She must be carried and guarded until someone finds her a home.
        met: Six scorched farmers (AC 8 [11], HD 1, hp 5, flail d6, Mv 120, Ml 9) are saluting a gull, with great bitterness.
    trail: Three Tests, or Three Proofs
    steps:
      - "The admiral: The actor Montague Buskinshaw, who sat for the official portrait, is drinking near [landmark]. Kept sober for two days, he is magnificent. Kept drunk, he confesses to anyone, which is a proof. He tries to bolt each night."
      - "The salute: The fleet’s one real purchase, a case of twelve rockets, reached [village] after the raid. Widow Annis Sootley sits on the case among the ashes, with a lit pipe, until someone swears to fire one at a pirate. Six make a salute, and each does 2d6 if aimed. The true accounts, used as packing, are a proof."
      - "The roll call: Dolly Pettichaps, near [other landmark], has taught sixty gulls to scream “Aye aye” at any name read out. She lends them if the giant hawk (AC 6 [13], HD 4, hp 17, talons d8, Mv 30 fly 450, Ml 7) that hunts them is driven off. Each wears its pay number on a ring, and any one is a proof."
    signs:
      The admiral: A man with an admiral’s profile is drinking nearby, and declaiming.
      The roll call: Somewhere nearby, a great many gulls are screaming “Aye aye.”
    places:
      village: {name: Safehold, drawing: village}
    spot:
      name: The Royal Dockyard
      drawing: gate
      look: A grand, crumbling gateway stands on the beach, with nothing behind it. Gulls line the top in order of seniority.
      closer: Thrupp sits in the gateway, facing some rocks with laundry on them, which he takes for ships. His secretary, Miss Acuity Lorne, sees perfectly, and spoils one test unless she is drawn away or told about the orphanages. Quillfeather’s five clerks try to snatch any proof. In mid review, eight real pirates (AC 7 [12], HD 1, hp 5, cutlass d6, Mv 120, Ml 7) land to steal the pay chest. A rocket routs them. Thrupp takes any fight for a display, and if it is won he awards 600 gp in prize money.
    weeks:
      - Every old person in [town] is issued a hat and a rank.
      - Pirates burn a farm near [seat], and the fleet is commended for its restraint.
      - Thrupp lands at [spot], and is met by Quillfeather in a false beard.
    endings:
      - "All shipshape: Pass two tests. Quillfeather pays 800 gp, and the wages go on. If the pirates got the chest, Thrupp sends two real ships. A year later the fleet is ordered to war, and Quillfeather sends for the party."
      - "Found out: Put two proofs in his hand. The informers’ reward is 700 gp. Two real warships come, the raids stop, and the orphanages close."
      - "Paid off: The beard comes away. The pay stops, no ships are sent, and the empire demands fifty years’ wages back, by a tax of a tenth on all treasure."

  - realm: The Seven Havens
    title: The Fire That Came Along
    teaser: Each ship carried a pot of embers from home, and nobody asked which fire they had been taken from.
    rumor: Look at that candle. They all lean that way now, and Matron Cinderhythe says it’s good news.
    names: [Ashkarel, Granny Ishbel Peatrick, Brannoch Slagg]
    told: Seven ships fled a burning country, each with a pot of coals for luck. Three of those fires have never been allowed to go out. Lately they have begun to talk, loudest at [forge], and every candle in the country leans the same way.
    truth: The coals were pieces of Ashkarel, the fire god who burned the old country in a rage and has been sorry since. The four fires that went out sank underground, and have gathered at [spot]. Every flame leans toward that place, so it is easily found. He wants to be whole. He would be a mild god if his Temper were left out, but he will ask for it.
    factions:
      - name: The Hearth Wardens
        charge: sun
        leader: "Matron Ysmay Cinderhythe: has no eyebrows, and preaches in [town]."
        wants: The fires carried to the god. The coast has little fuel, and the poor die of cold. Her vows forbid her to move a hearth herself. She does not know that one fire is his Temper, and will be glad to have been disobeyed.
        offers: 130 gp for each fire found, and a clay pot in which any coal keeps for a week.
        crossed: No fire will light for the party for three days, not even a torch.
        met: Five wardens (AC 8 [11], HD 1, hp 4, poker d6, Mv 120, Ml 9) are holding an umbrella over a shepherd’s campfire.
      - name: The Bucket Line
        charge: bell
        leader: "Captain Joachim Dousewell: keeps the list of the old country’s dead in [seat]. It runs to ninety volumes."
        wants: The god put out forever. The three fires can be drowned only in the sea, in the god’s sight, and they scorch any fireman who tries to carry them.
        offers: 100 gp for each fire drowned, and wet hides that halve fire damage.
        crossed: His people drench the party on sight. Each scroll or bowstring is spoiled on 2 in 6.
        met: Six firemen (AC 7 [12], HD 1, hp 5, hook d6, Mv 120, Ml 8) are arresting a charcoal burner.
    trail: Three Old Fires
    steps:
      - "His Kindness: It warms the hut of Granny Ishbel Peatrick, near [landmark], and tells her stories. Taking a coal takes the whole fire. She agrees if she is found another home, with company in it. Either leader would take her in."
      - "His Memory: It burns in a dead warden’s lantern, hidden under a helmet in [room] of [ruin], and can be heard reciting. It tells the god’s story, and warns against the Temper. It would rather be drowned than go back to him."
      - "His Temper: Every door at [forge] hangs by one hinge, and thrown hammers litter the yard. The smith Brannoch Slagg (AC 6 [13], HD 3, hp 15, hammer d8, Mv 120, Ml 10) works with this fire, and will fight anyone over anything. He yields it when beaten, or when a challenge is refused three times. The fire claims to be Courage. Whoever carries it saves daily, or strikes a friend."
    signs:
      His Kindness: In a hut nearby, a crackling voice is telling an old woman a story.
      His Memory: An old helmet lies here, leaking light and murmuring.
    places:
      forge: {name: Slagg’s Forge, drawing: house, lies: near}
    spot:
      name: The Eighth Landing
      drawing: vent
      look: Smoke pours from a heap of split rocks at the tide line. It leans toward you, against the wind.
      closer: Ashkarel (AC 4 [15], HD 4*, hp 20, flame 2d6, Mv 120, Ml 10) rises as a man of coals. Weapons that hit him melt on 1 in 6, and a bucket of sea does d8. He gains 1 HD and 5 hp for each fire given to him, and attacks only if he is struck, gets the Temper or sees the Kindness drowned. The sea is 60 feet away. If slain he rekindles in a day, while any of the three burns. The rocks are veined with the old country’s melted gold, worth 800 gp.
    weeks:
      - Sparks fly uphill and upwind. Haystacks burn all over the country.
      - Slagg kills a customer at [forge], and the Temper persuades him to run.
      - Slagg reaches the god at [spot], carrying the Temper and nothing else.
    endings:
      - "A household god: Give him the Kindness and the Memory, and drown the Temper. Cinderhythe pays 650 gp. Every hearth in the country burns without fuel."
      - "Cold ashes: Drown all three, and then put him out. Dousewell pays 900 gp, and closes his list. The party take 1 less from each die of fire damage, for life."
      - "The old country again: He walks to [town], burning every hex on the way. The survivors start building seven ships."

  - realm: The Tide’s Remainder
    title: The Other Half’s Turn
    teaser: The half that went under has sent an envoy, who says that it was agreed to take turns.
    rumor: Alderman Highacre says it’s nonsense that it’s our turn to sink. So why has he bought a boat?
    names: [Canon Austell Drybread, Mag Tiltwater]
    told: Half the country sank in one night, three hundred years ago. Its people did not die, but grew gills. They have been coming up at [stair], to say that the land is balanced like a plank, that their term below is up, and that this half is to go down now.
    truth: It is all true. The sunken half lies offshore, and flooded tunnels join it to [stair]. Only one half could be properly dry at a time, so they drew lots for the first turn. The winners then jammed the pivot with three bronze pins, and hid the keys. The pivot is under a well at [spot], as both leaders know. A pin moves only for its own key. Drawing all three pins would swap the halves. Drawing exactly two would bring them level, and rather marshy.
    factions:
      - name: The Dry Interest
        charge: tower
        leader: "Alderman Humfrey Highacre: denies everything in [town], and has bought a boat."
        wants: The keys used to lock the pins home for good. Nobody now living made that bargain.
        offers: 120 gp for each key, and a warhorse.
        crossed: He puts it about that the party have gills. In each settlement, a mob holds one of them under to see, for d4.
        met: Six volunteers (AC 7 [12], HD 1, hp 4, bill d8, Mv 120, Ml 7) are carting rocks off to weigh down the other half.
      - name: The Nether Parishes
        charge: crescent
        leader: "Reeve Ondine Sallowgill: wears a wet scarf in [seat], and stares at birds."
        wants: Their turn. She would settle for half of one, but will not be the first to say so. Their children have never been warm.
        offers: 100 gp in green coins for each key, and eelskin caps that give an hour’s breath underwater daily.
        crossed: Her people rock the land a little. For a week, any roll of 1 in a fight means a fall.
        met: Four parishioners (AC 7 [12], HD 2, hp 8, eel spear d6, Mv 90 swim 120, Ml 8) are choosing which farm they will have.
    trail: Three Keys to the Pivot
    steps:
      - "The mason’s key: At [stair], a cobbled street runs downhill into a salt pool. The key is in a jar in the mason’s cellar, ten feet under, where a gilled family now lodges. They use the jar as a stool, and trade it to anyone who can get a meal down to them still hot. A drawing in the jar shows the land lying level, with two pins out."
      - "The priest’s key: Canon Austell Drybread has inherited it, and the guilt, and does penance near [landmark]. He gives it to whoever brings Sallowgill’s forgiveness. She grants that to anyone, of either side, who sits for a day through the names of those who died waiting."
      - "The sold key: The ogress Mag Tiltwater (AC 5 [14], HD 4, hp 21, club d10, Mv 90, Ml 9) wears it in her ear, near [other landmark]. She trades it for anything shinier. She once lived by the well, and knows that the crab in it drops everything for a dead fish."
    signs:
      The priest’s key: A priest kneels nearby, pouring bucket after bucket over his own head.
      The sold key: An ogress sits nearby, admiring her earring, which is a large key.
    places:
      stair: {name: Nether Street, drawing: pool, lies: near}
    spot:
      name: The Axle Well
      drawing: well
      look: A well stands on the beach, with a long balanced pole for its bucket. The water in it lies at a slant.
      closer: Forty feet down, just above the water, a passage leads to three pins as thick as trees. A key draws or locks its own pin in three rounds. The crab (AC 2 [17], HD 6, hp 26, claw 2d6, Mv 60, Ml 10) that the masons left there attacks anyone who touches one, but takes ten rounds over a fish. A pin that is neither drawn nor locked will shear in the end. The masons’ hush money, 550 gp, lies in a niche.
    weeks:
      - The Parishes start jumping in unison. Plates slide off tables in [town].
      - One pin cracks. The pool at [stair] overflows, and every well turns brackish.
      - The Parishes harness whales to haul their end upward, and the pins bend.
    endings:
      - "Locked: Lock all three pins. Highacre pays 900 gp. Sallowgill walks back into the sea, and no net is safe there again."
      - "Level: Draw two, and lock the third. Steeples rise offshore, and everyone has wet feet. Sallowgill pays 800 gp, and there is twice as much country to explore. Drawing all three brings the last ending, and the same pay."
      - "Turn about: The pins shear. The land sinks by a foot a day, and everyone who stays grows gills. It is for only three hundred years."

  - realm: The Kelp Liberties
    title: The Return Match
    teaser: The losers were promised another game, and after two hundred years of practice they have asked for it.
    rumor: The nuns want their return match, and they’ve had two hundred years’ practice. Can you kick?
    names: [Goran Hobbledehoy, Honest Ezekiel Linesworth]
    told: Two hundred years ago, the shore folk beat the nuns of [abbey] at football, with a ball of knotted kelp, and they have paid no tithe since. The nuns have just claimed a return match, for the same stakes. They have trained every day, and the shore folk have not.
    truth: The shore folk cheated, for their ball was alive, but it is too late to protest. The field is at [spot], as both leaders know, and the match is played when the party says that its side is ready. Three advantages would decide it. Both leaders have sworn not to seek them, but the oath does not cover hired strangers, who may also play. When the party calls the match, other strangers fetch for the other side any advantage that the party has not won. A draw means half the tithe, forever.
    factions:
      - name: The Untithed
        charge: trefoil
        leader: "Oriel Tanglewrack: captains the shore folk from a chair in [town], and gets winded putting on her boots."
        wants: A win. The weed cutters live so near to hunger that a tithe would be their children’s suppers.
        offers: 90 gp for each advantage, and nailed boots that never slip on wet rock.
        crossed: Her supporters make up a chant about one of the party. Every human foe knows it, and the victim saves or fights at −2.
        met: Six weed cutters (AC 8 [11], HD 1, hp 4, rake d6, Mv 90, Ml 6) are out on a training run, in a cart.
      - name: The Barefoot Sisters
        charge: bell
        leader: "Prioress Ermenild Shinnock: begs alms in [seat]. Her nose has been broken in three directions."
        wants: The tithe. Her abbey nurses this country’s lepers for nothing, and has sold its last candlestick.
        offers: 60 gp for each advantage, and three jars of liniment that heal d6 each.
        crossed: A novice tackles the party’s leader from hiding, once a day for a week. The victim saves or takes d4.
        met: Five nuns (AC 7 [12], HD 2, hp 9, kick d6, Mv 150, Ml 10) are passing a cabbage down the road, in perfect silence.
    trail: Ball, Champion and Umpire
    steps:
      - "The ball: Goals are chalked on every wall at [abbey], where the lepers keep the old ball in brine, unknown to the nuns. They lend it to anyone who will shake hands, which is harmless. The ball talks. It won the first match on a promise of being put back in the sea, and is still waiting. It swerves for whoever swears to keep that promise, and strangles an oath breaker in bed for 2d6."
      - "The champion: Goran Hobbledehoy, the best player living, has retired out of boredom to a turnip patch near [landmark]. He joins any side that can get a turnip away from him. Three people must pass Strength or Dexterity checks in one round. Each failure costs d4 hp."
      - "The umpire: Honest Ezekiel Linesworth is camped near [other landmark], on a heap of edible bribes that he will not touch. A bear (AC 6 [13], HD 4, hp 18, maul d8, Mv 120, Ml 7) has him trapped. Linesworth lets his rescuers kick with the wind, and hints at a draw."
    signs:
      The champion: A huge man nearby is idly keeping a turnip in the air with his feet.
      The umpire: A bear is circling a heap of hams nearby, with a man on top of it.
    places:
      abbey: {name: Barefoot Abbey, drawing: abbey, lies: edge}
    spot:
      name: The Old Goal
      drawing: stones
      look: Two great stones stand on the sands, with a third laid across them. The smaller ones around them are carved with the names of the injured.
      closer: The match is four scrums. Each side rolls d6, plus 1 for each advantage, and the nuns add 1 for training. The higher scores a goal; reroll ties. Characters take turns to lead, with a fitting ability check, to add 1 or else take d6. They may lose on purpose. At half time, five gamblers (AC 8 [11], HD 1, hp 4, knife d4, Mv 120, Ml 6) rush one of the party’s advantages, which is lost unless they are routed in three rounds. The crowd throws the party 400 gp.
    weeks:
      - Practice breaks out in [town], and nine legs are broken.
      - Bread runs out at [abbey], and the first lepers are sent home.
      - The leaders lose patience, and kick off with a cabbage and no umpire.
    endings:
      - "Still free: Score three goals for the shore folk. Tanglewrack pays 750 gp out of her bets. The abbey closes, and lepers beg on every road."
      - "Tithed: Score three for the nuns, who pay 900 gp from the first tithe. The lepers are fed, and the cutters go thin. A draw feeds everyone, barely, and earns the party half its fee."
      - "Match abandoned: It becomes a riot, and twelve die. The nuns take their tithe by force, and toll every traveler 5 gp."

  - realm: The Foghorn March
    title: As Far as the Horn
    teaser: The neighbor on that border was the mist itself, and it has asked for a new measurement.
    rumor: The Fog wants the border measured again. Marcher Bellowes has shouted himself hoarse about it.
    names: [Mizzle, Denny Neatsfoot, Old Murk, Fret, Audric]
    told: The first lord’s land ran as far as his horn could be heard, and the Fog agreed to keep the rest, beyond [border]. The treaty lets either side demand a fresh blast, and the Fog has done so. Whatever lies out of earshot will be white forever.
    truth: The first lord cheated, by posting three liars who swore that they heard him. The Fog has just found out. The horn is at [spot], as both leaders know, and carries one mile. The Fog’s three listeners, all mistlings, wait much farther off, and each answers for a third of the country. They cannot lie, but it counts if one merely believes that it heard the horn. The party names the day and hour of the blast.
    factions:
      - name: The Hornwardens
        charge: bugle horn
        leader: "Marcher Godric Bellowes: has shouted himself hoarse in [town], and gives his orders on a slate."
        wants: All three listeners to say that they heard. Barley will not ripen in fog.
        offers: 100 gp for each listener arranged, and a lantern that shines 60 feet through mist.
        crossed: A trumpeter follows the party, and plays whenever they try to hide or sleep, until caught or paid 50 gp.
        met: Five bandsmen (AC 8 [11], HD 1, hp 4, mace d6, Mv 120, Ml 7) are measuring the chests of passersby.
      - name: The Fog
        charge: crescent
        leader: "The Lady Haar: fills a borrowed gown in [seat], and has to be kept away from the fire."
        wants: One third of the country, since the sea wind kills her people’s young. An honest test would burden her with all of it, but she cannot be seen to cheat, and Bellowes will not yield an acre.
        offers: 150 gp from lost ships for each listener arranged, up to two, and a bottle of mist that hides the party for a turn.
        crossed: A private fog follows the party for three days. They see 10 feet, and travel at half speed.
        met: Four mistlings (AC 5 [14], HD 1, hp 3, chill d4, Mv 90, Ml 7) lie in a hollow, trying it for size.
    trail: The Three Listeners
    steps:
      - "Mizzle: This child of the Fog waits near [landmark], and has never heard a horn of any kind. Bellowes has hidden a cowherd, Denny Neatsfoot, nearby with one. Denny is terrified, and blows at the set hour only if shown that Mizzle is harmless, or paid 80 gp."
      - "Old Murk: He sits on the mossy pillar that marks the old line at [border], in fog so thick that callers save or wander for d6 hours, unless roped. He is nearly deaf, and too proud to admit it. If told the hour beforehand, and flattered about his ears, he will believe that he heard. He asks visitors to stop mumbling."
      - "Fret: She waits near [other landmark], and cannot be fooled, having already caught a hidden bugler, whom she is slowly chilling. But nothing says that she must stay there. She will drop him and follow any story that a player spins, even to the horn, so long as it is not finished."
    signs:
      Mizzle: A wisp of mist the size of a child waits nearby, cupping one ear.
      Fret: A woman made of mist stands nearby, wrapped around a shivering bugler.
    places:
      border: {name: Earshot Stone, drawing: obelisk, lies: edge}
    spot:
      name: The Blowing Cairn
      drawing: cairn
      look: A tall cairn stands on the shore, with a green mouthpiece sticking out of it. A white wall waits out at sea.
      closer: Both leaders come when sent for. The first lord, Audric (AC 5 [14], HD 4*, hp 18, cold grip d8, Mv 90, Ml 12), is buried inside with the horn, and only silver or magic harms him. He climbs out to stop the blast, for fear that his people will learn that he cheated, but lies down again if promised that they will not. Blowing takes a Constitution check, and each failure does d4. His gold belt is worth 500 gp, and he gives it for that promise.
    weeks:
      - Fog rolls in past [border], and lasts until noon. Travelers get lost on 1 in 6.
      - Mistlings move into the cellars of [town], with their luggage.
      - Bellowes blows the horn himself, with none of his tricks ready.
    endings:
      - "Heard by all: Arrange all three listeners, and blow. Bellowes pays 900 gp. The Fog goes back to sea, and its dead young wash up like wet wool."
      - "A fair share: Arrange only one or two, and blow. The Fog takes a third for each who hears nothing, starting with the hexes nearest to [border]. Haar pays 750 gp, and no mist ever hinders the party again."
      - "Not a sound: The Fog takes everything but a mile around the cairn. Nobody in the country sees farther than 30 feet again."

  - realm: The Limpet Duchy
    title: The Duke Holds On
    teaser: The siege was never formally lifted, and neither was the duke.
    rumor: The Sappers can go home if they get the duke off his rock. Don’t ask Clingham which duke.
    names: [Duke Odalric, Morwen Skerrit, Doctor Erasmus Pentacle]
    told: An emperor spent eleven years trying to pry the first duke from his castle. He left one regiment to finish the job, and its great-grandchildren are still under orders at [camp]. They have just been told that they may go home, with all back pay, if the duke is off his rock within three weeks.
    truth: Duke Odalric is alive. He prayed never to be moved, and has grown a shell nine feet across. His castle is at [spot], beside the camp. Both leaders are too embarrassed to mention the shell. By treaty the duchy owes tribute if he lets go even for a moment, so he will not do it for the asking. Force has always failed. The regiment has three last ideas for shifting him. Each side is watched by the other, and wants strangers to get to them first.
    factions:
      - name: The Ninth Sappers
        charge: mallet
        leader: "Colonel Livia Fulcrum: is the fourth of her family to command the siege, and is away in [seat], buying levers."
        wants: The duke lifted, if only for a moment. Her people have been refused land and trades here for a century.
        offers: 100 gp for each idea brought to her, and a crowbar that adds 2 in 6 to forcing doors.
        crossed: They lay formal siege to the party’s camp. Getting out takes a fight, or a day spent agreeing on terms.
        met: Six sappers (AC 6 [13], HD 1, hp 5, pick d6, Mv 90, Ml 8) in inherited uniforms are levering up a cow, for practice.
      - name: The Loyal Adherents
        charge: escallop
        leader: "Chamberlain Fitzurse Clingham: runs the duke’s errands in [town], in a conical hat, and has never changed his mind."
        wants: The duke left stuck. The tribute would take one sheep in five.
        offers: 140 gp for each idea put out of reach, and a pot of glue that holds a ton.
        crossed: They glue the party’s swords into their scabbards. Drawing takes d4 rounds, the first time.
        met: Five Adherents (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 90, Ml 11) have sat down in the road, and will not be moved.
    trail: Three Last Ideas
    steps:
      - "The blow: Limpet picker Morwen Skerrit has retired to a hut near [landmark]. For a day’s help with her roof, she tells that any limpet comes off at one kick, if it has no warning. For 50 gp she goes to visit her sister, and tells nobody else."
      - "The starfish: The tents at [camp] are a century old, and have window boxes. Doctor Erasmus Pentacle has bred a starfish (AC 6 [13], HD 4, hp 18, arms d8, Mv 90, Ml 12) as big as a cart, and it has escaped and taken the cookhouse. It follows anyone who has mussels, which nobody will sell to a sapper. It can lift the duke in ten rounds."
      - "The letter: The duchess wrote it from exile. Her messenger died in [room] of [ruin], and it sticks out of his hatband. It says, “Odalric, you have made your point. The bed is cold, and I am not getting younger. Let go, you old fool, and come to me.” If it is shouted through his shell, which takes four rounds, he lets go."
    signs:
      The blow: An old woman sits by a hut nearby, glaring at the hole in its roof.
      The letter: A skeleton lies here, with a sealed letter in its hatband.
    places:
      camp: {name: Sappers’ Lines, drawing: camp, lies: beside}
    spot:
      name: Castle Fast
      drawing: keep
      look: A battered keep stands on a tidal rock. Hundreds of broken crowbars lie around the door.
      closer: The duke (AC 0 [19], HD 8, hp 40, rim 2d6, Mv 10, Ml 12) fills the hall, and harms only fingers put under him. Six geese warn him of visitors, and must be lured off before he can be surprised. He is lonely, and talks. Fulcrum comes in three days, if sent for or if her pickets see the party. She brings twelve sappers, and any idea that the party has left alone. They give up after failing morale, or after twelve rounds. He sits on 800 gp, and passes it out to defenders.
    weeks:
      - The Sappers requisition every lever in [seat], including the pump handles.
      - The Adherents glue the school at [camp] shut.
      - Fulcrum, out of ideas, fires a mine under the whole rock.
    endings:
      - "Pried: Lift him by any of the three means, and take the gold beneath. Fulcrum pays 850 gp, and marches home. The tribute begins, and the duke goes to see his wife’s grave, slowly."
      - "Stuck fast: Keep the ideas from Fulcrum, and beat off her assault. Clingham pays 600 gp. If the duke is told how the Sappers live, he grants them land, and they desert in a body."
      - "Rock and all: The duke sinks in six fathoms, still attached. Both sides claim victory, and the empire sends a real army to discuss it."

  - realm: The Widows’ Strand
    title: The Gale’s Wife
    teaser: Their first act was to make the gale marry one of them, and his latest wife has just died.
    rumor: The Gale’s wife is dead, and Dowager Weedsworth’s been asking the ages of all our daughters.
    names: [The Gale, Lowenna Tresillick, Borlase, Father Cadoc Vane, Emblyn]
    told: When one gale drowned all their husbands, the widows told him that he must be a husband himself. He has had a wife ever since, and has stayed home and turned her mill, and there has been no great storm at sea. If he is not married again after three weeks of mourning, he is free.
    truth: "The Gale lives at [spot], as both leaders know. He has grown fond of marriage, and ashamed of the fleet, but alone he will forget both. A wife may never leave the mill. The chosen bride has run off to [inn], the ring is lost, and the only priest who knows the service refuses. The same ring and priest could instead free him under an oath: “I will knock before I blow, and drown nobody who heeds me.” The players can leave the rest of either service to the priest."
    factions:
      - name: The Dowagers’ Bench
        charge: rose
        leader: "Dowager Georgiana Weedsworth: knits in [town], and has buried three husbands, all from dry land."
        wants: A wedding. One woman’s life indoors is a small price for all the men’s.
        offers: 120 gp each for the bride, the ring and the priest, and oiled jerseys that count as leather armor.
        crossed: She declares the party dead, and holds the funeral. Within a week an heir turns up for each, and claims a mount or 50 gp.
        met: Five matrons (AC 8 [11], HD 1, hp 5, gaff d6, Mv 120, Ml 10) are looking over a farmer’s daughters.
      - name: The Unpromised
        charge: arrow
        leader: "Kerensa Tresillick: organizes the unmarried women in [seat], and is the bride’s sister."
        wants: The Gale sworn and set free, and no more brides. She will take ordinary bad weather.
        offers: 80 gp each for the ring and the priest, and 100 gp for her sister’s safety.
        crossed: She enters a party member’s name as a volunteer. The matrons come for that person, whatever their sex.
        met: Six young women (AC 8 [11], HD 1, hp 4, sling d4, Mv 120, Ml 8) with cropped hair are burning a veil.
    trail: Bride, Ring and Priest
    steps:
      - "The bride: Lowenna Tresillick is scrubbing pots in her wedding dress at [inn], the last inn in the country, to earn her fare. Five matrons arrive an hour after the party, to lock her up. She will go through with it if told that she must. She knows that the Gale longs to be asked about his dead wife, and that her own deaf aunt Borlase, in [town], would love to have the mill."
      - "The ring: It is an iron hoop a yard wide, and the Gale threw it away in his grief. It fell near [landmark], where a little whirlwind (AC 4 [15], HD 3, hp 12, grit d6, Mv 180, Ml 7), his nephew, bowls it about. He swaps it for a kite, or any better toy."
      - "The priest: Father Cadoc Vane performed the last wedding, watched the wife pine for fifty years, and now keeps bees near [other landmark]. He comes for a release, or for a bride who tells him herself that she is glad. Otherwise he must be carried, and reads only under threat."
    signs:
      The ring: An iron hoop goes bowling by, with a little whirlwind behind it.
      The priest: An old priest is tending beehives nearby, and avoids your eye.
    places:
      inn: {name: The Slipped Knot, drawing: inn, lies: edge}
    spot:
      name: Husband Mill
      drawing: mill
      look: A black windmill stands on the shore, with rags on its broken sails. Something inside is howling.
      closer: The Gale (AC 2 [17], HD 8*, hp 36, buffet 2d8, Mv 360, Ml 10) is wild with grief. Anyone approaching saves, or is thrown 30 feet for d6, unless roped or crawling. He strikes only those who strike him, and calms down if asked about his wife, Emblyn. The ring must then be hung on the mill’s axle, 30 feet up, with a Dexterity check or a fall of 3d6, while the priest reads. The Gale then gives the party 650 gp in coin blown off ships.
    weeks:
      - He sighs, and every hat and hayrick in the country moves a field to the east.
      - He begins going out at night. Roofs are lost in [seat].
      - The mourning ends, and he cannot remember why he was staying in.
    endings:
      - "A wedding: Bring the ring, the priest and a bride. The Bench pays 800 gp, and the calm goes on. Lowenna would pine, but Aunt Borlase would be perfectly happy, and live for ten years."
      - "A release: Bring the ring and the priest, and have him swear. Kerensa pays 500 gp. Storms return, but he always knocks on the shutters a day ahead. He will come once at the party’s whistle."
      - "A bachelor again: He goes out to sea, and meets the fishing fleet. The Bench gains two hundred members."
