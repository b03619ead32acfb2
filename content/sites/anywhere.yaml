format: 1
realms:
  - The Widow’s Third
  - The Pawned Counties
  - The Debatable Land
  - The Duchy of Orrow
  - The King’s Leavings
  - The Seven Wardenries
  - The Outer Hundreds
  - The Bastard’s Portion
namings:
  The Widow’s Third: It was a queen’s share of her dead husband’s kingdom, and has long outlived the two parts that went to his sons.
  The Pawned Counties: A king pledged them to pay for a war, centuries ago, and neither he nor his lender came back from it.
  The Debatable Land: Two crowns claimed it for so long that its people learned to do without either, and both have since fallen.
  The Duchy of Orrow: It bears the name of a plowman who carried a wounded king from the field, and was given all that he had crossed.
  The King’s Leavings: A conqueror once shared out his winnings among his captains, and this was the part that nobody asked for.
  The Seven Wardenries: Seven guardians once held the land in trust for a lost infant prince, and kept the title long after hope was gone.
  The Outer Hundreds: An old empire counted its provinces by the hundred hearths, and these were the last that its riders reached.
  The Bastard’s Portion: A dying king left it to the one child who sat with him, and she refused to give it a politer name.
areas:
  - The Unclaimed
  - Hob’s Allotment
  - The Long Forfeit
  - Beggar’s Reach
  - The Old Quarrel
  - Nevermapped
waters:
  - The Pewter Sea
  - Gulf of Orphans
  - The Sea of Oars
  - The Gray Mother
  - Bay of Promises
  - The Sleepless
  - The Whale Road
  - Tyrant’s Sound
  - The Verdigris
  - The Unharvested
  - Cormorant Deep
  - The Long Swallow
lakes:
  - Lake Lachrym
  - Swordmere
  - The Moon’s Dish
  - Loch Averil
  - Bride’s Water
  - Cold Ladle
  - Pikewater
  - Lake Nofloor
  - Crownsink
  - Otter’s Glass
troubles:
  - The old duke died without an heir, and three cousins are hiring spears. His will lies at [ruin] with the courier who was carrying it. In ((2d6+12)) days their armies meet outside [town], and the winner has promised the troops a sack. Each cousin offers 1,000 gp for the will, unread. It names a cook.
  - "Nobody has died of age or sickness in [town] for a month, and several badly need to. A desperate mother has Death’s bailiff shut in a trunk at [ruin]. The hospice offers 800 gp for the key. In ((3d6+6)) days Death will come in person, and take the arrears with interest: one soul in ten."
  - Every child in [town] has begun to sleepwalk, each night a little farther toward [ruin], carrying a spoon to dig with. Their great-grandparents walled up a schoolmistress there, and she is calling the roll. Tied down, they sicken. The parents have raised 900 gp. In ((2d6+10)) nights the eldest will get there.
  - A free company of 400 lances won the realm’s war and was never paid, because the wagon with their 5,000 gp vanished at [ruin]. They are eating one farm a day, politely. In ((3d6+8)) days they reach [town] and stop being polite. The treasurer, who arranged the robbery, is hiring the worst searchers available.
  - Gold coins with an unknown queen’s face are turning up in [town], all brought from [ruin]. Whoever spends one dreams of her, and wakes her loyal subject. A third of the town is already sewing banners. In ((2d6+14)) days they will have the numbers to fetch her and crown her. Melting her crown would end it.
  - A dragon lent [town] the money for its roofs, and the hundred years are up in ((3d6+10)) days. The debt was paid long ago, but the receipt was hidden at [ruin] for safety. The dragon honestly does not remember. The council offers 1,200 gp for the paper, and is meanwhile quietly drawing up a list of orphans.
  - A gray fever is going from house to house in [town], and kills in three weeks. The one physician who could cure it was driven out as a witch, and was last seen entering [ruin] with her books. She will want an apology, on knees. In ((2d6+8)) days the neighboring lords close the borders and begin burning.
  - The boundary stones are walking inward, a furlong a night, and the world is forgetting each border farm that they pass. Someone has pulled up the center stone at [ruin] to get at the gold beneath. The farmers are coming to [town], where their own cousins do not know them. In ((4d6+10)) days the stones will break into a run.
  - People are waking with a chalk line across the throat, thirty of them so far, all in [town]. A school for assassins has taken [ruin] for the term, and this is the mock examination. The real one is in ((2d6+10)) days. The thirty, who were picked from the tax roll with a pin, offer 40 gp each. One pupil has been leaving apologies.
  - A girl of three has been granted a wish, for being nice to a toad. Nine merchants of [town] have formed a syndicate, bought her from an uncle, and shut her up at [ruin] with tutors, who are teaching her one sentence. She should manage the long word in ((2d6+10)) days. Meanwhile nobody dares to let her get cross.
  - Iron is beginning to go rotten in [town]. Small red moths settle on it by night, and leave lace. They are bred at [ruin] by the town’s bronze founders, whose trade has been slow for a thousand years. The smiths promise armor to anyone who will stop it. So far only strays are loose; the main brood hatches in ((3d6+8)) days.
  - No dough has risen and no ale has worked in [town] since its new temple opened. The small god of leaven, whom nobody has thanked in years, has crawled off to [ruin] to die. Relic dealers are following with barrels. The brewers offer free drink for life, the priests forbid all mention of it, and the god has ((2d6+12)) days.
  - The dead have begun writing home. The letters reach [town] in the right handwriting, full of love and advice about selling property, and the bereaved have never been so happy. Now three hundred have been invited to a reunion at [ruin] in ((2d6+12)) days, and told that they need bring no food for the way back. Their heirs are getting anxious.
  - Twelve jurors once took ten minutes to send a man of [town] to the quarries for killing his wife. He is out, after twenty years, and they are vanishing one by one. He has built a courtroom at [ruin], and will try them when he has the set, in ((2d6+10)) days. Their families offer 80 gp a head. One juror did the murder.
  - Words are going missing, in alphabetical order. A scholar at [ruin] is making a perfect dictionary, and whatever she pins in it can no longer be said or written in [town]. So far the town has lost “abbot” and “above,” and is managing. Its lawyers offer 900 gp, while they can still name the sum. In ((2d6+10)) days she gets to “help.”
  - Heroes are the chief trade of [town], whose innkeepers spread tales of [ruin], outfit all comers, and keep a crew there to get the goods back. Sixty have not returned. The latest was an empress’s son, traveling under a false name. She arrives in ((3d6+8)) days with an army and one question, and the innkeepers are looking for strangers to blame.
ruins:
  - name: Ormund’s Dodge
    drawing: tower
    dungeon: wizard
    look: A tower with a kink halfway up, and blue light moving behind the windows.
    story: A god threw a thunderbolt at the wizard Ormund, who ducked indoors. The bolt still hunts the rooms, and does 4d6 to anyone in his clothes or his chair.
    prize: the wizard’s second-best hat
    rumor: There’s been lightning in those windows for sixty years, going from room to room.
    lie: Put on the old wizard’s robe, and everything in that tower will take you for the master.
    truth: So will the thunderbolt.
    closer: Ormund is alive, hiding on a glass-legged bed, and the bolt leaves for good once it hits him. His hat hangs on the chair’s back, where a pole could lift it. Carried and never worn, it holds one extra spell.
    sought: because lightning has struck one man here three times, and that hat, on a distant pole, might draw it away. His neighbor, Enoch Birtwell, has raised 300 gp.
    abroad: "The secondhand coat: A peddler sits in a smoking hole, stripped and shaking. His old coat from [site] draws lightning. He offers 30 gp to anyone who will carry it back."
    gossip: That lightning can’t smell through glass. The wizard there bought four great bottles the week before, and I say he’s living yet.
    trouble: Forty babies have all been named Ormund. A stranger paid their parents in [town] 20 gp apiece, and now no other name will stick. The real Ormund, hunted through [ruin] by a thunderbolt, wants it busy elsewhere while he escapes. At the naming feast in ((2d6+10)) days, the gods will be told where forty Ormunds live.
    occupants:
      monsters:
        - name: stray spark
          number: d6
          mind: beast
          stats: AC 5 [14], HD 1, shock d6, Mv 180, Ml 7
          special: The thunderbolt’s cat-sized young. Hits metal armor at +2; water kills it.
          wants: Something tall and iron to climb.
          doing: [leaping from nail to nail, chasing a singed moth, crackling softly in a corner]
      bandits:
        - name: thunder zealot
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, copper spear d6, Mv 120, Ml 9
          special: Forces captives into Ormund’s old clothes, to see whether the bolt takes them.
          wants: To find Ormund, and finish the god’s work.
          doing: [tapping the walls for a hiding place, painting over a branching scar, studying a sixty-year-old portrait]
      food-animals:
        - name: bristling hen
          number: 2d4
          mind: beast
          stats: AC 8 [11], HD ½, peck d2, Mv 90, Ml 5
          special: 1 day’s food each. Shocks the first hand to grab it, for 1 damage.
          wants: The beetles that the lightning kills.
          doing: [strutting with every feather on end, pecking up roasted beetles, clinging to the wall by static]
      valuable-animals:
        - name: amber cat
          number: d4
          mind: beast
          stats: AC 6 [13], HD 1, claws d4, Mv 150, Ml 6
          special: Yowls a round before lightning strikes. 90 gp each, but shocks through any cage.
          wants: A dry place, far from metal.
          doing: [washing paws in a shower of sparks, staring at a distant hum, stepping wide around a scorch mark]
  - name: Castle Wager
    drawing: keep
    dungeon: keep
    look: A keep painted half red, half white, and gutted by fire on both sides.
    story: Two lords diced for this castle, and the last die rolled down a drain. By law, whoever finds the die and calls its face before looking owns the land.
    prize: the lost ivory die
    rumor: Find one die in those cellars, call it right, and you’re a baron. My lawyer says it would stand.
    lie: The stakes are still on the table there, ten thousand in gold, and nobody dares touch them.
    truth: The servants took the stakes that same night.
    closer: A potboy covered the die with a chamber pot, on a ledge across the flooded sump. It is loaded, and shows a two. A claim needs two witnesses’ signatures beforehand, and wins two families’ hatred and 1,200 gp in all, paid as rent over a year.
    sought: because the white lord’s daughter, Bel Aveling, lives here, and has always sworn that the die was loaded. She pays 250 gp to see it sawn open.
    abroad: "The interested parties: Four riders in red (AC 6 [13], HD 1, hp 5, sword d8, Mv 120, Ml 7) search travelers for a lost die, whose finder owns [site]."
    gossip: The red lord there kept a jeweler’s drill, and never threw anything but fives and twos in his life.
    trouble: Fourteen fathers are telling the same lie. Each says that his child has left [town] to visit relatives. In truth each played dice with a girl in a scorched dress, won all night, and then staked too much. She keeps her winnings at [ruin], where the old fire burns again every year. That night is ((2d6+10)) days off.
    occupants:
      monsters:
        - name: burned retainer
          number: d6
          mind: person
          stats: AC 7 [12], HD 2, charred halberd d8, Mv 90, Ml 10
          special: Dead in the fire. Attacks anyone in red or white; otherwise demands a side.
          wants: To hear what the lost die shows.
          doing: [beating out sleeves that still smolder, pacing one side of a painted line, shedding ash at every step]
      bandits:
        - name: broken gambler
          number: 2d4
          mind: person
          stats: AC 8 [11], HD 1, dagger d4, Mv 120, Ml 6
          special: Will stake any fight on one throw of the dice, and abides by it.
          wants: To find the die, and win everything back.
          doing: [groping down a drain to the shoulder, calling numbers under their breath, throwing dice left hand against right]
      food-animals:
        - name: piebald pig
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1+1, bite d4, Mv 120, Ml 6
          special: 12 days’ food each. Searchers have slit many open, so it dreads knives.
          wants: Whatever the drains bring down.
          doing: [rooting through wet ash, crunching something small and hard, rubbing against the blistered paint]
      valuable-animals:
        - name: drain ferret
          number: d4
          mind: beast
          stats: AC 6 [13], HD ½, bite d3, Mv 150, Ml 6
          special: Trained to fetch from pipes. 40 gp each; comes to any two-note whistle.
          wants: An egg for every thing fetched.
          doing: [backing out of a crack with a button, trailing a snapped silk leash, sorting a small hoard of teeth]
  - name: Saint Anyone’s
    drawing: chapel
    dungeon: temple
    look: A roofless chapel with an empty niche, about your size, above the altar.
    story: The saint walked out. Whoever stands in her niche in the vaults hears every local prayer and can heal d6 three times, but must grant one prayer that week or turn to plaster.
    prize: the saint’s tin halo
    rumor: A tinker stood in the niche under that chapel for a joke, and came down knowing what we’d all prayed for.
    lie: Stand in the niche there and you’re a saint for life, with nothing to do for it.
    truth: Grant a prayer within the week, or turn to plaster.
    closer: The halo comes loose only for someone standing in the lower niche. Worn, it shines like a lantern and gives +1 to reactions. The smallest prayer counts, such as finding a cow. A plaster victim revives if the prayer on its brow is granted.
    sought: because a nurse here has sat up with the dying for fifty years, and her neighbors want her buried in it. One of them, Tilda Marchetty, has collected 180 gp.
    abroad: "The sixth day: A woman, plaster to the chest, sits in a barrow. She played saint at [site], and hardens tomorrow unless she answers a debtor’s prayer for 90 gp. The debtor wheels her."
    gossip: Those plaster figures there are people. Do what’s written on one’s forehead and it’ll get up and thank you.
    trouble: Lost things are being found with suspicious speed. A club called the Good Neighbors sells cures in [town], earned by standing in the niche at [ruin]. Each must then grant a prayer, so they cause small disasters and put them right. Now the club has eighty members, and needs something bigger. In ((2d6+10)) days it will set the town on fire.
    occupants:
      monsters:
        - name: unanswered prayer
          number: d4
          mind: person
          stats: AC 6 [13], HD 2, clutch d6, Mv 90, Ml 10
          special: A kneeling shape of smoke. Lets go if promised help, and remembers the promise.
          wants: News of a sick child, Perrin Oddy, now a grown man, who farms two miles off.
          doing: [whispering one name over and over, shuffling along on both knees, holding up a small empty blanket]
      bandits:
        - name: saint catcher
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, club d4 or net, Mv 120, Ml 7
          special: Stands captives in the niche, sells their three cures, and leaves them to harden.
          wants: A fresh saint before the next customer comes.
          doing: [mending a weighted net, washing plaster from a pair of manacles, counting a sick man’s coins]
      food-animals:
        - name: vowed lamb
          number: d6
          mind: beast
          stats: AC 8 [11], HD ½, butt d2, Mv 120, Ml 5
          special: 4 days’ food each. Whoever eats one dreams the prayer that it paid for.
          wants: To follow someone home.
          doing: [trailing ribbons and paper labels, nibbling a candle end, bleating at an echo]
      valuable-animals:
        - name: votive dove
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, peck 1, Mv 30 fly 240, Ml 5
          special: Repeats overheard prayers. Blackmailers pay 50 gp each. Lands only on someone kneeling.
          wants: A quiet voice to learn.
          doing: [murmuring in an old man’s voice, bathing in plaster dust, cooing amen from overhead]
    formerly:
      - "The saint walked out. Whoever stands in her niche in the vaults hears every local prayer and can heal d6 three times, but must grant one that week or turn to plaster."
  - name: The Nursery
    drawing: tomb
    dungeon: crypt
    look: A marble tomb with a door three feet high. Toys are heaped against it.
    story: "A king of six was buried with his whole court. The doors below open only to those playing by his rules: hopping, hiding, forfeits."
    prize: the boy king’s hobbyhorse
    rumor: A robber got out of that tomb alive by hopping. The ones who ran are still there.
    lie: That place is only a child’s grave. There’s not a trap in it, and the toys are solid gold.
    truth: Every door is trapped, and the toys are wood.
    closer: The boy was smothered, and does not know that he is dead. Forced doors do d6. He gives his hobbyhorse, fast as a pony, to whoever wins at hide-and-seek, or loses laughing. Anyone who will not hide saves or freezes for a day.
    sought: because a child’s ghost cries here nightly for a hobbyhorse, and that one would lay her to rest. Her mother, Susan Elsdyke, pays 280 gp.
    abroad: "It: A dead footman (AC 7 [12], HD 2, hp 9, slap d6, Mv 120, Ml 12) runs up. Whoever he tags cannot sleep or heal until they tag someone inside [site]."
    gossip: The little king there isn’t wicked. Let him find you, and laugh when he does, and he’ll give you his hobbyhorse.
    trouble: Whatever the king says, everybody does. Each noon a dead herald cries one order in [town], and all who hear it hop, crow or hand over their rings. A thief has taught the game to the boy king at [ruin], and suggests the orders. In ((2d6+10)) days she leaves, and wants no pursuit. The last order will be “Hold your breath.”
    occupants:
      monsters:
        - name: blindfolded courtier
          number: d6
          mind: person
          stats: AC 8 [11], HD 2, strangling d6, Mv 90, Ml 11
          special: Dead, and hunts by ear. Must release anyone whose name it guesses wrong.
          wants: To name someone, and pass on the blindfold.
          doing: [groping along the wall in rotten silk, turning around three times, listening with skull tilted]
      bandits:
        - name: hopping robber
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, short sword d6, Mv 60, Ml 7
          special: Dares not put both feet down in here. Any hit knocks a robber over.
          wants: A child, to send ahead through the doors.
          doing: [changing legs with a groan, rehearsing a counting rhyme, biting a gilded toy to test it]
      food-animals:
        - name: royal rabbit
          number: 2d6
          mind: beast
          stats: AC 7 [12], HD ½, kick 1, Mv 150, Ml 4
          special: 1 day’s food each. It hops, so every door here opens for it.
          wants: Green food, and to be carried.
          doing: [hopping through the dust, gnawing a wooden block, dozing in a heap of dolls’ bonnets]
      valuable-animals:
        - name: nursery pony
          plural: nursery ponies
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, kick d4, Mv 150, Ml 6
          special: Knee-high, and worth 120 gp to a noble. Moves only when asked in rhyme.
          wants: Sugar.
          doing: [trotting in a small worn circle, jingling with silver bells, bowing on one knee]
  - name: Gallowglass Pit
    drawing: mine
    dungeon: mine
    look: A winding wheel over a shaft, and a heap of broken swords for spoil.
    story: The miners struck a seam of finished swords, which got better with depth. At the ninth level there were hands on the hilts, and the hands pulled back.
    prize: a half-grown sword
    rumor: Our smiths dug swords out of that pit ready made. Mine still has a bit of root on it.
    lie: The seam’s still rich down there, and the deep blades slide out as easy as carrots.
    truth: Something is holding the deep ones by the hilt.
    closer: The hands belong to a steel army, rising a foot a year. They drag pullers onto the points (2d6). One child-sized fist holds the half-grown sword, and trades it for a toy. It is a dagger now, and a +1 sword in a year.
    sought: because a knight’s orphan here is six, and a sword raised with a child is said never to fail that child. Her guardian, Baldwin Ordwin, pays 400 gp.
    abroad: "The cutting: A steel arm (AC 3 [16], HD 2, hp 9, sword d8, Mv 30, Ml 12) crawls from a wrecked cart toward [site]. The carter lies trapped in its path."
    gossip: There’s one little hand at the bottom there, no bigger than my daughter’s. It nearly let go once, for a spinning top.
    trouble: Steel hands are growing out of the soldiers’ graves. A hundred young dead of [town] were buried with swords from [ruin], and the swords have rooted. Each hand has its own soldier’s scars, and the mothers come daily to hold them and water them with blood. In ((2d6+10)) days the crop will stand up, faceless, and take the town.
    occupants:
      monsters:
        - name: early soldier
          number: d4
          mind: mindless
          stats: AC 3 [16], HD 2, sword d8, Mv 60, Ml 12
          special: Steel, faceless, and pulled up unripe. Obeys any bellowed order for one round.
          doing: [standing at attention in a litter of roots, feeling for features not yet grown, marching with one short leg]
      bandits:
        - name: blade picker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, two swords d8, Mv 120, Ml 7
          special: Missing several fingers. Makes prisoners do the pulling.
          wants: One perfect sword, and then to quit.
          doing: [bundling green knives like asparagus, rebinding shortened fingers, paring the roots off a hilt]
      food-animals:
        - name: whetstone snail
          number: d6
          mind: beast
          stats: AC 3 [16], HD 1, rasp d3, Mv 10, Ml 12
          special: 3 days’ food each, tasting of blood. The shell sharpens any blade.
          wants: Rust to graze.
          doing: [gliding unhurt along a sword’s edge, leaving a bright polished trail, rasping at a patch of rust]
      valuable-animals:
        - name: mailed mole
          number: d4
          mind: beast
          stats: AC 2 [17], HD 1, claws d6, Mv 60, Ml 6
          special: Its pelt is fine chain, worth 70 gp uncut. Digs away in three rounds.
          wants: Tender steel roots.
          doing: [jingling along the foot of the wall, gnawing a steel root, throwing up a heap of filings]
  - name: The Long Yawn
    drawing: cave
    dungeon: cave
    look: A wide cave mouth, littered with boots set neatly in pairs.
    story: Anyone inside saves vs. spells each hour or dozes for a year, unaging. Thirty armed sleepers lie here, and wake if robbed. Their families pay 50 gp for each one brought out.
    prize: the first sleeper’s nightcap
    rumor: My father went into that cave at twenty. If you see him, he’s the one who looks like my son.
    lie: Everyone who went into that cave is dead, so whatever’s in their pockets is yours.
    truth: They are asleep, armed, and wake if robbed.
    closer: The drowsiness is the breath of a huge sleeper in the last cave, whose nightcap lets its wearer heal double. If the cap is taken without leaving another hat, the roof falls (2d6) and all thirty wake. A sleeper carried into daylight wakes unharmed.
    sought: because a watchman here has not slept since the night that he dozed and let raiders in. His wife, Anneke Sturrock, pays 220 gp to see him rest.
    abroad: "The late riser: A barefoot youth in antique armor, carried out of [site] last week, asks the way to his mother’s house. He will guide anyone back who finds her grave, marked Gudrun Aske, under a thorn a mile down this road."
    gossip: Something huge is asleep at the back there, and it’s the breath that drops you. Carry a sleeper into daylight and he’ll wake.
    trouble: Three hundred people were put to bed to save food. When the stores of [town] rotted, its young and old were carried into [ruin], to sleep until there was bread. Their nurse cut up the first sleeper’s blanket to cover them, and now that vast creature has caught cold. In ((2d6+10)) days it will sneeze, and bring down the roof.
    occupants:
      monsters:
        - name: loose nightmare
          number: d4
          mind: beast
          stats: AC 6 [13], HD 2, smothering d6, Mv 120, Ml 8
          special: Strayed from a sleeper. Its victim saves or can flee only at a crawl.
          wants: A new head to live in.
          doing: [spitting out tooth after tooth, wearing borrowed faces badly, running without getting anywhere]
      bandits:
        - name: sleeper snatcher
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, cudgel d4, Mv 120, Ml 6
          special: Sleepless for days, and −1 to hit. Drags travelers in to doze.
          wants: More sleepers, and more families to ransom them.
          doing: [keeping awake with pinpricks, tiptoeing along with an empty stretcher, gulping something brown and bitter]
      food-animals:
        - name: great dormouse
          plural: great dormice
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, bite d3, Mv 30, Ml 5
          special: 5 days’ food each. Stays asleep, and fresh, in a pack for a month.
          wants: Five more minutes.
          doing: ["snoring softly, nose under tail", sleepwalking into the wall, twitching through a long dream]
      valuable-animals:
        - name: poppy moth
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, no attack, Mv 30 fly 90, Ml 5
          special: Surgeons pay 40 gp each. Whoever touches its wings saves or sleeps a turn.
          wants: Warm breath to drink.
          doing: [fanning slow red wings, sifting down a sweet dust, drifting on the cave’s breath]
    formerly:
      - "Anyone inside saves vs. spells each hour or dozes for a year, unaging. Thirty armed sleepers lie here, and wake if robbed. Their families pay 50 gp a head."
      - "The drowsiness is the breath of a huge sleeper in the last cave, whose nightcap lets its wearer heal double. Swap another hat for it, or the roof falls (2d6) and all thirty wake. A sleeper carried into daylight wakes unharmed."
  - name: Dunning Hall
    drawing: house
    dungeon: wizard
    look: A manor with every door and window bricked up, and smoke in one chimney.
    story: A conjurer hides here from a devil he owes. Whoever carries anything out inherits the debt, and must pay ((2d6x100)) gp or a soul within the year.
    prize: the conjurer’s signed bond
    rumor: A very civil gentleman waits outside that house, with a paper. He was there in my grandmother’s day.
    lie: The owner of that house died without a debt or an heir, so help yourself.
    truth: Looters inherit what he owed a devil.
    closer: A gentleman waiting at the porch is the devil (AC 2 [17], HD 8, hp 36, claws 2d6, Mv 120, Ml 10). The conjurer gladly hands over the bond, and the debt with it. Clause nine voids both if the devil uses foul language, or enters uninvited.
    sought: because a scholar lodging here, Lucius Fennacre, has signed an identical bond, and needs one to search for loopholes. He pays 350 gp, and warns that its carrier inherits the debt.
    abroad: "The installment: A burglar is selling her horse, boots and hair. She took a spoon from [site], and with it a debt to a devil. She maps the house for 25 gp."
    gossip: That gentleman waiting there has never once cursed, whatever we throw. I think it would cost him something if he did.
    trouble: Somebody heavy is climbing the stairs from Hell. They opened last week in the middle of [town], and the footsteps are louder daily. It is the master of the devil who waits outside [ruin], coming to see why one small debt has taken so long. He arrives in ((2d6+10)) days. Wherever he stands, everything burns for a mile.
    occupants:
      monsters:
        - name: appraising imp
          number: d6
          mind: person
          stats: AC 5 [14], HD 1, red-hot stamp d4, Mv 90 fly 120, Ml 7
          special: Came down the chimney. Whatever it stamps counts as the house’s property.
          wants: To see one stamped thing carried outside.
          doing: [tying a lot number to a cobweb, heating tiny stamps, biting a doorknob to price it]
      bandits:
        - name: stranded burglar
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, crowbar d6, Mv 120, Ml 6
          special: Will not drop the loot, or leave with it. Plants pieces on visitors.
          wants: Someone else to carry the first thing out.
          doing: [repacking a sack of candlesticks, practicing slipping spoons into pockets, gnawing a stolen herring]
      food-animals:
        - name: chimney pigeon
          number: 2d6
          mind: beast
          stats: AC 8 [11], HD ½, peck 1, Mv 30 fly 180, Ml 4
          special: 1 day’s food each, ready smoked. Free if eaten on the premises.
          wants: A window.
          doing: [shaking out a cloud of soot, pecking at the mortar, nesting in shredded letters]
      valuable-animals:
        - name: gilt peacock
          number: d4
          mind: beast
          stats: AC 7 [12], HD 1, spur d4, Mv 90, Ml 6
          special: Bought with the loan; 150 gp each. Carried out, it brings the debt.
          wants: Sunlight. It would walk out by itself after a trail of corn.
          doing: [dragging tail feathers of real gold, screaming into the dark, picking at red tags]
    formerly:
      - "The gentleman at the porch is the devil (AC 2 [17], HD 8, hp 36, claws 2d6, Mv 120, Ml 10). The conjurer gladly hands over the bond, and the debt with it. Clause nine voids both if the devil swears, or enters uninvited."
  - name: The Grudge Mill
    drawing: mill
    dungeon: mine
    look: A black treadmill house, its great wheel turning with nobody in it.
    story: Convicts once trod this wheel to pump out the mine. Speak a hated name to it, and that person treads it nightly in dreams, never healing, until the wheel breaks.
    prize: the overseer’s whistle
    rumor: I told that wheel my landlord’s name. He’s lost thirty pounds and his calves are enormous.
    lie: Say your own name to the wheel there and you’ll never be tired again.
    truth: You tread it every night until the wheel is broken.
    closer: A speculator, Crispus Haddow, feeds the wheel names to keep the ore dry. The whistle is in the dead overseer’s teeth, among gears (2d6). One blast gives every dreamer a night off. Three break the wheel, and the mine floods in an hour.
    sought: because two brothers here named each other to the wheel in one bad winter, and neither has rested since. The elder, Caleb Rudlow, pays 330 gp.
    abroad: "The treader: A sleepwalker climbs a stair that is not there, his heels bleeding. Woken, he offers 80 gp to anyone who will break the wheel at [site]."
    gossip: Somebody’s still bringing ore out of there, and he goes about asking the names of people with good strong legs.
    trouble: Half the town wakes with bleeding feet. A beggar sat for thirty years in [town], learning everyone’s name, and nobody asked hers. Now she sits at [ruin], telling them to the wheel, which has never been fed such hatred. It turns faster every night. In ((2d6+10)) days it will go faster than a heart can bear.
    occupants:
      monsters:
        - name: walking grudge
          number: d4
          mind: mindless
          stats: AC 7 [12], HD 2, gnawing d6, Mv 90, Ml 12
          special: A hunched lump of black grease. Attacks only the first person it hears named.
          doing: [muttering about a borrowed ladder, picking open old scabs, leaving greasy prints in a circle]
      bandits:
        - name: name taker
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, pick d6, Mv 120, Ml 7
          special: Goes by a number. Learns a visitor’s name, then asks 50 gp for silence.
          wants: More legs for the wheel, at 5 gp a name.
          doing: [eavesdropping with slate and chalk ready, reading through a stolen parish register, shouldering sacks of wet ore]
      food-animals:
        - name: gall crayfish
          plural: gall crayfish
          number: 2d4
          mind: beast
          stats: AC 5 [14], HD ½, pinch d3, Mv 60, Ml 9
          special: 1 day’s food each. The eater remembers every slight until morning.
          wants: Never to let go.
          doing: [gripping an old bootlace, backing along a wet crack, sipping a yellow drip]
      valuable-animals:
        - name: tireless mule
          number: d2
          mind: beast
          stats: AC 7 [12], HD 2, kick d6, Mv 120, Ml 8
          special: The dreamers feel its weariness instead. Worth 150 gp, until the wheel breaks.
          wants: To keep walking; it kicks when halted.
          doing: [plodding in time with the wheel, dragging worn-out harness, pacing on hooves ground thin]
  - name: Triumph Gate
    drawing: gate
    dungeon: keep
    look: A fortified gate with no wall on either side, shut and heavily barred.
    story: A besieged city folded itself into its own gatehouse, where each room is a shrunken street. If the gate’s bar is lifted, the city unfolds and crushes all within a mile.
    prize: the key of the city
    rumor: Put your ear to that gate and you’ll hear a whole market day going on inside the wood.
    lie: Just lift the bar on that gate, and a grateful city will give you your weight in gold.
    truth: The city unfolds on top of whoever lifts it.
    closer: The inch-high citizens think that the siege goes on. Their queen trades the key, which unlocks the bar, for proof of peace; snatching it draws arrows (2d6). Her scholars can rig the bar to lift from a mile off, given a week and cord.
    sought: because a family here descends from those shut outside when the city folded, and means to free it safely. Its head, Zenobia Lisserby, pays 400 gp, and a house in the city.
    abroad: "The envoy: An inch-high knight on a sparrow lands on someone’s hat. She has flown from [site] to find a relieving army, and offers a dukedom, four feet square."
    gossip: There’s a queen in there no taller than my thumbnail. She’d give her key to anyone who could prove the war’s over.
    trouble: A sharp crease has appeared across the main street. The tiny queen at [ruin] has learned that [town] lies outside her gate, at the mercy of the besiegers, and has resolved to save it. Her scholars are folding it up. Nobody has told her that the war ended three centuries ago. In ((2d6+10)) days the town will fit in a drawer.
    occupants:
      monsters:
        - name: paper sentry
          plural: paper sentries
          number: d6
          mind: mindless
          stats: AC 6 [13], HD 1+1, sharp edge d6, Mv 120, Ml 12
          special: Man-high, folded to guard the city. Slides under doors; fire does double damage.
          doing: [stepping carefully over tiny rooftops, turning edgewise and vanishing, smoothing out creased limbs]
      bandits:
        - name: citizen poacher
          number: 2d4
          mind: person
          stats: AC 7 [12], HD 1, club d4, Mv 120, Ml 6
          special: Carries a jar of tiny captives, and threatens to drop it.
          wants: A whole tiny family, worth 200 gp at any fair.
          doing: [prying up a little roof with tweezers, punching air holes in a lid, picking tiny arrows from one ankle]
      food-animals:
        - name: folded ox
          plural: folded oxen
          number: 2d6
          mind: beast
          stats: AC 9 [10], HD ½, no attack, Mv 10, Ml 6
          special: Beetle-sized. Outside it springs to full size, and is 60 days’ food.
          wants: Real grass, after three centuries of moss.
          doing: [grazing a patch of moss, lowing like a gnat, wading through a drop of water]
      valuable-animals:
        - name: thumb elephant
          number: d2
          mind: beast
          stats: AC 7 [12], HD ½, tusks 1, Mv 30, Ml 8
          special: Folded twice, so it stays small. Worth 200 gp; one cold night kills it.
          wants: A warm pocket.
          doing: [hauling a straw like a great log, trumpeting at a beetle, carrying thimble-sized baggage]
  - name: Kneeling Tyrant
    drawing: statue
    dungeon: crypt
    look: A stone king sixty feet high, on his knees, with a door in his chest.
    story: A tyrant’s victims lie under this statue, which their families carved to show him begging. Whoever forgives him aloud gets his treasury key, and the families’ curse.
    prize: the tyrant’s iron heart
    rumor: That big statue whispers please all night. My people go once a year to tell it no.
    lie: Forgive that old stone king out loud, and you’ll get his treasure and everybody’s blessing.
    truth: The key is real; so is the curse of nine hundred families.
    closer: The heart hangs in a cage below, weighs 30 pounds, and begs; anyone may lift it out. If forgiven, it opens to reveal the key, but only 140 gp remain in the treasury. The forgiver never again heals under a roof, until a victim’s family gives shelter.
    sought: because the last survivor of his prisons is dying here, and wants to tell him no to his face. Her grandson, Milos Kardew, pays 300 gp.
    abroad: "The one who said yes: A wounded man heals under no roof, cursed for forgiving a tyrant at [site]. He offers 60 gp for word of a cure. It is shelter from any victim’s family."
    gossip: My grandfather carted off that king’s treasury. Anyone who forgives him there for the key will find it nearly bare.
    trouble: The stone king is starting to lift one knee. A gentle preacher is leading pilgrims from [town] to [ruin], where they drink his tears and forgive him. Five hundred have done so, and come home cursed. When he has one pardon for each of his nine hundred victims, in ((2d6+10)) days, he will stand up and resume his reign.
    occupants:
      monsters:
        - name: king’s headsman
          plural: king’s headsmen
          number: d4
          mind: person
          stats: AC 6 [13], HD 3, ax d8, Mv 60, Ml 10
          special: Dead, and buried kneeling. Stops for a round whenever a victim is named.
          wants: To force someone to forgive the king, and so his servants.
          doing: [shuffling forward on worn kneecaps, scrubbing at stained hands, mumbling that it was orders]
      bandits:
        - name: royalist
          number: 2d4
          mind: person
          stats: AC 6 [13], HD 1, sword d8, Mv 120, Ml 8
          special: Believes the treasury vast. Puts a knife to captives, and dictates the pardon.
          wants: The key, with the curse on somebody else.
          doing: [chiseling an accusation off the wall, trampling a bunch of fresh flowers, polishing inherited medals]
      food-animals:
        - name: wreath goat
          number: d6
          mind: beast
          stats: AC 8 [11], HD 1, butt d4, Mv 120, Ml 6
          special: 6 days’ food each, scented with lilies. The mourners pay 2 gp a tail.
          wants: Fresh funeral flowers.
          doing: [chewing a black ribbon, licking salt from the wall, wearing scraps of wreath]
      valuable-animals:
        - name: witness starling
          number: d6
          mind: beast
          stats: AC 7 [12], HD ½, peck 1, Mv 30 fly 180, Ml 5
          special: Knows a victim’s last words. Widow Orrell, whose cottage is a mile off, pays 60 gp; caged, it forgets.
          wants: To teach the words to a chick.
          doing: [repeating a girl’s goodbye, answering every whisper with no, calling a long-dead dog to heel]
    formerly:
      - "The heart hangs in a cage below, weighs 30 pounds, and begs; anyone may lift it out. Forgiven, it opens on the key, but only 140 gp remain in the treasury. The forgiver never again heals under a roof, until a victim’s family gives shelter."
landmarks:
  - name: The Hiring Stone
    drawing: stones
    look: A row of tall stones, the first worn with handprints at every height.
    story: Lay a hand and 10 gp on the first stone, and a dead laborer serves you until dawn. Keep the laborer past sunrise and you take its place.
    prize: the foreman’s notched stick
    rumor: My uncle got his whole barn raised in a night by hands he hired there. Cold hands.
    lie: The help you hire at those stones will stay as long as you like, no extra charge.
    truth: Keep one past sunrise and you change places.
    closer: Each laborer once kept another past sunrise, and dawdles in hope of being replaced. The foreman gives his stick to anyone who outworks him for a night (three Constitution checks). Once daily, a rap from it frees a laborer, or dismisses a skeleton or zombie.
    sought: because a widower here kept his hired hand past sunrise, and a rap from that stick would bring him home. His daughter, Phoebe Garlick, pays 250 gp.
    abroad: "Overtime: A farmer with a broken leg booked a dead man from [site] to dig his well tonight. Unless someone hauls the corpse up and dismisses it by sunrise, the farmer takes its place."
    gossip: Watch the hands you hire there when the sky grays. They slow down on purpose, and they’ll hide your rooster.
    who:
      name: Foreman Azariah Clegg
      unique: true
      mind: person
      stats: AC 6 [13], HD 5, maul d10, Mv 90, Ml 11
      special: Calls d6 laborers (AC 8 [11], HD 1, spade d6) if cheated.
      wants: A full gang, and fair dealing.
      doing: ["the dead gang boss, sitting in the first stone’s shadow and cutting a notch"]
  - name: The Key Tree
    drawing: tree
    look: A dead tree hung with thousands of keys, audible a mile off.
    story: Hang up a key and take another, which fits the next lock you try, 2 in 6. The key that you left finds its way to a thief.
    prize: a key of blue glass
    rumor: I swapped my door key there for one that opened a strongbox. Came home to bare walls.
    lie: Every key on that tree opens a treasure, and you can take them by the fistful.
    truth: Only a swapped key works, and only 2 in 6.
    closer: Jackdaws fly each new key to a thief, and lead the way to its lock. A blue glass key is in their nest, forty feet up rotten branches; a fall does 4d6. It opens any one lock, even a magical one, and shatters. The tree allows only one swap a week.
    sought: because a child here has locked a wizard’s iron collar around her own neck, and she is growing. Her father, Osbert Twining, pays 300 gp.
    abroad: "The delivery: A jackdaw drops a house key at the feet of the party’s most dishonest member, and hops ahead toward a widow’s farm, a mile off. Ignored, it flies back to [site]."
    gossip: Leave a key there whose lock you’ve thrown down a well. It’s the jackdaws that carry them off to the thieves.
    who:
      name: key jackdaw
      number: 2d6
      mind: beast
      stats: AC 6 [13], HD 1, beak d4, Mv 30 fly 180, Ml 7
      special: Big as a goose. A climber whom it hits saves or falls.
      wants: Anything bright; a mirror draws off the whole flock.
      doing: [sorting keys along a branch by size]
  - name: Tomorrow’s Well
    drawing: well
    look: A whitewashed wellhead under a tall sweep, with two buckets, one always wet.
    story: Shout down a question, and your own voice answers from tomorrow, in three words. Silence means that your present plan will kill you.
    prize: the wet bucket
    rumor: I called down that well and heard myself say, not the fish. I should have listened.
    lie: Drop your purse down that well today and you’ll draw up two tomorrow.
    truth: Tomorrow you draw up the same one, wet.
    closer: The well answers each person once. The asker must return next day to shout those three words, or be mute for a month. The wet bucket holds water drawn tomorrow, and so refills each dawn, anywhere. The well’s keeper trades it for an escort home to her farm, a night’s walk away.
    sought: because an old woman here has vowed a pilgrimage across a distant waste, and one bucketful a day would keep her alive. Her son, Barnet Hollick, pays 350 gp.
    abroad: "Three words: A merchant holds up a slate reading TRUST THE STRANGERS. He heard it at [site], and has been mute since. He offers 20 gp to deliver a 200 gp pearl to his sister, Linnet Carbery, whose cottage is a day along this road."
    gossip: The woman who keeps that well asked it something, and heard nothing back. She’s not stirred from there since.
    who:
      name: Oriane Tull
      unique: true
      mind: person
      stats: AC 8 [11], HD 2, bucket pole d6, Mv 120, Ml 5
      special: Two wolves (AC 7 [12], HD 2, bite d6) stalk her if she leaves.
      wants: An overnight escort home; the well fell silent when she planned to walk alone.
      doing: ["the keeper, whitewashing the same stones again, with her bundle packed beside her"]
  - name: The Spare Gibbet
    drawing: gibbet
    look: A new iron cage on a high post, with a cushion in it.
    story: "Each night spent in the cage pays for one past crime: witnesses forget it and warrants fade. At dawn, 1 in 6, the door sticks shut for a week."
    prize: a blank pardon
    rumor: A horse thief slept in that cage, and next day the owner couldn’t think why he was angry.
    lie: Sit in that cage first and you can do any murder you like afterward, paid for.
    truth: It pays only for crimes already done.
    closer: The crimes pass to the cage’s builder, a hangman who once hanged an innocent. He gives his blank pardon, good for any one crime, to whoever stops six bounty hunters (AC 6 [13], HD 1, hp 5, spear d6, Mv 120, Ml 7) from taking him. They come at dusk.
    sought: because a girl here is to hang in ten days, for killing the man who was beating her mother. A neighbor, Judith Amberson, has raised 260 gp.
    abroad: "The posse: Six bounty hunters (AC 6 [13], HD 1, hp 5, spear d6, Mv 120, Ml 7) seek a man at [site], wanted for two hundred crimes. They conscript any travelers."
    gossip: Those crimes don’t vanish. Everyone I know who was robbed now swears it was the old fellow who oils that cage there.
    who:
      name: Matthias Thole
      unique: true
      mind: person
      stats: AC 8 [11], HD 4, noose d6, Mv 90, Ml 10
      special: The victim of any crime saves on seeing him, or believes that he did it.
      wants: To take on a thousand crimes before he is hanged.
      doing: ["the old hangman, oiling the hinge and plumping the cushion"]
  - name: Quitter’s Cairn
    drawing: cairn
    look: A cairn as high as a church, stuck all over with rusty swords.
    story: Adventurers leave their gear here when they retire. One piece in six is +1. Whoever takes any dreams nightly of the room that made its owner quit.
    prize: a hero’s last map
    rumor: I got this sword off that heap. I only wish I could stop dreaming about that door.
    lie: Those swords mark heroes’ graves, and there’s gold buried under every one.
    truth: Their owners are alive, and keep bees.
    closer: All but twelve pieces have rusted through. The dreams spoil a night’s healing, 2 in 6, and selling the piece passes them on. A hero’s map is in a tin on top; climbers save or take d6 from blades. It shows an unopened vault of 600 gp, three days away. Before the vault’s door is a hidden pit (3d6), where her friends died.
    sought: because five young people from here followed that hero, and the map leads to their bones, in a pit before a vault. One father, Rafe Dunstall, pays 200 gp.
    abroad: "The bad sleeper: A hollow-eyed fighter offers a +1 mace for 50 gp. She took it from [site], and the buyer will inherit her nightly dream of a room full of hair."
    gossip: The beekeeper who hangs about there drew that map on top. Ask her kindly, and she’ll tell you what she left off it.
    who:
      name: Brangwen Stroake
      unique: true
      mind: person
      stats: AC 8 [11], HD 7, staff d6, Mv 120, Ml 5
      special: Knows every trap on her map. Will not enter any dark doorway.
      wants: Someone to bury her five friends, who lie in the pit.
      doing: ["the hero who drew the map, now a beekeeper, setting out five cups of mead"]
  - name: The Blunt Needle
    drawing: obelisk
    look: A black obelisk, boasting on all four sides, with one name chiseled out.
    story: "The obelisk lists a conqueror’s deeds. Carve your name in the gap, and everyone believes that they were yours: +2 to reactions. Assassins from the conquered nations believe it too."
    prize: the mason’s last chisel
    rumor: Our pigman cut his name on that pillar, and for one week I’d have followed him anywhere. Lovely funeral.
    lie: Cut your name on that pillar, and you’ll inherit an empire, treasury and all.
    truth: You inherit its fame and its enemies.
    closer: An assassin comes every week until the name is cut out. Only the mason’s chisel marks the obelisk, and it cuts other stone like cheese, up to a foot a day. The assassins, camped here, must lend it to any carver. Whoever gouges the gap too deep for a name may keep the chisel.
    sought: because a man here was turned to stone while gripping his wife’s wrist, and every other tool has broken. Her brother, Conrad Ibberly, pays 400 gp.
    abroad: "The conqueror: A goose boy carved his name at [site], and is now believed a conqueror. An assassin (AC 7 [12], HD 3, hp 13, knife d6, Mv 120, Ml 10) follows."
    gossip: Those foreigners camped there are sick of killing fools. They’d go home if someone left no room for another name.
    who:
      name: sworn avenger
      number: d3+1
      mind: person
      stats: AC 7 [12], HD 3, knife d6, Mv 120, Ml 10
      special: Surprises on 4 in 6. Forbidden by oath to touch the obelisk, or to warn a carver.
      wants: The gap gouged out, which ends the oath.
      doing: [watching the chisel from a tent patched by six generations]
    formerly:
      - "The obelisk lists a conqueror’s deeds. Carve your name in the gap, and everyone believes that they were yours: +2 to reactions. So do the conquered nations’ assassins."
  - name: Elsewise Arch
    drawing: arch
    look: A lone stone arch. The weather seen through it is slightly different.
    story: Walk through naming one regret, and it never happened. The GM also undoes one good thing in your past. The arch works once for each person.
    prize: a ring from a marriage undone
    rumor: I went through that arch to be rid of something. I’m told I used to have a brother.
    lie: Go through that arch as often as you like, and mend your whole life for nothing.
    truth: It works once, and takes something dear.
    closer: The arch undoes only the walker’s own deeds, and raises no dead. A wedding ring lies on the keystone, twenty feet up, where a man left it after regretting his marriage. It shows its wearer which good thing the arch would undo. His daughter, now never born, guards it, and gives it to whoever brings him to see her. He is sure that he never married, and leaves his shop only to mend a barrel.
    sought: because a woman here, Elinor Saycott, has a pale band on her finger, and weeps. The ring is hers, and would show her lost daughter. She pays 150 gp.
    abroad: "The extra place: A man sets two bowls by his fire, and cannot say why. He undid a regret at [site], and offers 40 gp to learn whom it cost him. It was his daughter."
    gossip: Look through that arch from the far side and there’s a girl there. She has the chin of a cooper I know, and he never married.
    who:
      name: Little Elsabet
      unique: true
      mind: person
      stats: AC 5 [14], HD 3*, cold touch d6, Mv 120, Ml 9
      special: Only magic harms her. Whoever she hits saves or forgets one friend for a month.
      wants: To be seen by her father, Hamo Trussel, a cooper who lives two miles off.
      doing: ["a girl of nine who was never born, visible only through the arch"]
  - name: Dame Pointer
    drawing: statue
    look: A bronze woman on a column, one arm out, swiveling with a screech.
    story: She points to the largest sum of gold within six miles. Robbers keep a lookout posted, and note when she starts following a traveler.
    prize: the statue’s bronze thimble
    rumor: That statue points at gold. She followed a beggar all one afternoon, and was he ever surprised to be searched.
    lie: Dig where that statue points. It’s a dragon’s hoard, and she’s never once moved off it.
    truth: She points at any gold, probably yours.
    closer: She was cast to find a king’s lost treasury, long since spent. A thimble is on her pointing finger, thirty feet up; she swings at climbers, who save or fall (3d6). Worn, the thimble tugs toward any gold within 60 feet. Gold wrapped in lead escapes both statue and thimble.
    sought: because a miser died here with his gold hidden (under the hearth), and his six grandchildren are going hungry. The eldest, Dinah Scroby, promises 300 gp of it.
    abroad: "Pointed out: Five robbers (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 7) have trailed a tinker from [site], where a statue pointed at his gold. He offers 20 gp for help."
    gossip: Our plumber carries his savings right past there in a length of lead pipe, and she’s never given him a glance.
    who:
      name: column lookout
      number: d4+1
      mind: person
      stats: AC 7 [12], HD 1, bow d6, Mv 120, Ml 7
      special: Carries only silver. A horn brings 2d6 more robbers in three turns.
      wants: A fat purse, and some grease for that screech.
      doing: [sighting along the bronze arm with wool in both ears]
  - name: The Thief’s Lamp
    drawing: shrine
    look: A tall, doorless shrine, heaped with unguarded silver, where one lamp burns.
    story: "The god of thieves blesses whoever steals silver here unseen by companions: the next lock opens at a touch. A thief who is spotted clinks loudly for a week."
    prize: the god’s left glove
    rumor: That’s the one shrine where the god wants you to rob the plate. Just don’t let your friends see.
    lie: The silver at that shrine is free to all. March up together and fill your sacks.
    truth: Anyone seen taking it clinks for a week.
    closer: The silver totals 300 gp, and one coin earns the blessing, once for each thief. A beggar who dozes here is the god himself. Whoever steals his glove, unseen by companions, may keep it. That takes a roll to pick pockets (1 in 6 for the untrained), and each failure costs the thief one possession. Once a day, the glove picks a pocket unfailingly. A thief who clinks can neither sneak nor surprise anyone.
    sought: because a blackmailer here keeps a widow’s letters inside his shirt, and stealing them would end his power. The widow, Celia Wraxall, has put up 450 gp.
    abroad: "The clinking man: A burglar who rings like a sack of spoons begs to travel among the party’s armor. He was seen stealing at [site], and the watch is close behind."
    gossip: That beggar asleep there has one glove and no shadow. I’d be civil to him, and count my teeth afterward.
    who:
      name: Old Lightfinger
      unique: true
      mind: person
      stats: AC 2 [17], HD 8, no weapon, Mv 180, Ml 9
      special: Each round, steals one thing from an attacker, starting with the weapon.
      wants: To be robbed well, just once more.
      doing: ["the god of thieves, as a one-gloved beggar, asleep with an eye open"]
  - name: The Fallen Angel
    drawing: bones
    look: A winged skeleton ninety feet long, face down at the end of a furrow.
    story: Its fist is shut on an undelivered letter, and takes 40 total Strength to open. Whoever reads the letter cannot lie or sleep until it is delivered to a certain swineherd.
    prize: a feather of white brass
    rumor: There’s a letter in that dead thing’s fist. You can see the corner, and the seal still shines.
    lie: The scroll in that great skeleton’s hand grants a wish to the first who reads it.
    truth: It is an errand, and allows no sleep.
    closer: The letter is for Dunna Whelk, a swineherd whose hut is a day’s walk on, in line with the furrow. It says that her dead son is safe and happy. Each sleepless night gives its reader another −1 on all rolls. One feather remains, under the ribs where the wasps nest; it comes loose in a turn. Its bearer takes no harm from falls.
    sought: because a girl here means to dance the high rope that killed her mother, and the feather would make a fall harmless. Her uncle, Bruno Tessaly, pays 350 gp.
    abroad: "The question: A swineherd, off to a far market, asks every traveler whether the dead are happy. On the night that she first prayed to know, twenty years ago, something fell burning at [site]."
    gossip: That thing fell there the same night a swineherd buried her boy. She’d been shouting at the sky for an answer.
    who:
      name: marrow wasp
      number: d6
      mind: beast
      stats: AC 5 [14], HD 2*, sting d6, Mv 30 fly 150, Ml 9
      special: Whoever is stung saves or can do nothing but sing for a turn. Smoke calms it.
      wants: To keep the nest in the ribs undisturbed.
      doing: [droning a perfect chord inside the rib cage]
settlements:
  - name: Candlemarket
    kind: town
    drawing: town
    look: Steep roofs, shutters closed all day, and streets ablaze with stalls at midnight.
    story: The town keeps night hours to oblige its founder, a vampire. He takes a pint of blood from each house yearly, and now asks for quarts.
    ruler: Provost Ilsabet Crake
    prize: the founder’s pillow of earth
    rumor: The people there trade all night and sleep all day, and everybody wears a scarf.
    lie: Everyone in that town’s a vampire, down to the babies. There’s a bounty on every head.
    truth: Only the founder and one boy are; the rest are tired.
    closer: The founder (AC 2 [17], HD 7*, hp 32, bite d10, Mv 120, Ml 11) is secretly feeding a boy (AC 7 [12], HD 2, hp 7, bite d4, Mv 120, Ml 6) whom he bit to save from fever. The founder’s bite drains one level, if he chooses. Bishop Aumery, fasting in a hut two days down the road, can cure the boy. The founder then pays 500 gp.
    sought: because a woman buried here walks, and one night on a vampire’s pillow would settle her for good. The founder lends it for a quart of blood. Her widower, Giles Ormandy, pays 240 gp.
    abroad: "The night cart: A pale carter is buying blood at 10 gp a pint (d4 damage), to pay what her street owes a vampire at [site]. She is still six pints short."
    gossip: The old vampire there has ordered a second coffin, and it’s only four feet long.
    inn: "The Late Breakfast: shuttered beds 6 sp, dawn to dusk; anyone who shows a freshly bandaged arm gets the seat by the fire"
    people:
      - {name: Ysmay Corvane, trade: town bleeder, manner: looks at your wrists first, wants: "the bitten boy’s coffin carried to the bishop and kept shut at night, however he pleads; pays 100 gp in advance"}
      - {name: Tobiah Wrenn, trade: candle dipper, manner: sunburned from walking about at noon, wants: "the founder staked before his frail wife is bled again; has 150 gp and a key to the crypt"}
      - {name: Odile Farthing, trade: scarf knitter, manner: yawns behind red-stained fingers, wants: "to learn who steals her wool, for 15 gp; the founder does, to knit a child’s scarf"}
    goods:
      - {name: mailed scarf, gp: 12, use: Turns the first bite at the throat.}
      - {name: black pudding loaf, gp: 2, use: Restores d3 hp lost to bleeding; once daily.}
      - {name: owl drops, gp: 15, use: See 30 feet by starlight for one night.}
      - {name: all-night candle, gp: 1, use: Burns twelve hours; turns blue near undead.}
      - {name: founder’s calling card, gp: 25, use: +2 to one intelligent undead’s reaction.}
    hirelings:
      - {trade: night porter, gp: 2, note: Never dozes on watch; useless before noon.}
      - {trade: bleeder’s apprentice, gp: 3, note: Draws poison from a wound; allows a second save.}
    amid: "The trouble has people up at all hours, blinking in the sun. Only the founder still sleeps all day."
    ruling: "Pale from paying her own quart first, and faints on stairs. Means to ask the founder why, and keeps losing her nerve."
  - name: Threegates
    kind: town
    drawing: town
    look: A walled town with four gates, one of them never mentioned.
    story: Whoever leaves by the fourth gate is forgotten by the whole town. The treasurer used it on Tuesday, and nobody can explain the empty vault.
    ruler: Burgrave Tancred Moll
    prize: a portrait of nobody known
    rumor: That town’s treasury is bare, and nobody can recall ever having had a treasurer. There’s a reward for any idea.
    lie: Walk out the spare gate there and every debt and warrant you have, anywhere, is gone.
    truth: Only that town forgets you, friends included.
    closer: The treasurer, Anselm Roake, came back with the missing 800 gp, because his wife had forgotten him. The gold is under his bed at the inn. Walking him backward through the fourth gate restores every memory. The town pays 300 gp for the gold’s return.
    sought: because a woman here, Flora Pinnegar, dreams of marrying the man in it. It shows the treasurer; the town hall sells it for 20 gp. She pays 120 gp.
    abroad: "The clean start: A girl left [site] by a gate that makes everyone forget her. She is sorry now, and offers her earrings (20 gp) for a way back. She need only walk through it backward."
    gossip: There’s a stranger at the inn there who knows everyone’s name, and stands outside one house every evening in tears.
    inn: "The Odd Number: beds 5 sp; each guest’s name is chalked on the door, with a description, in case of accidents"
    people:
      - {name: Anselm Roake, trade: lodger, manner: greets everyone by name and is stared at, wants: "his wife to know him again, without his being hanged for it; pays 200 gp, in the town’s own bags"}
      - {name: Clarice Roake, trade: glazier, manner: turns a ring she cannot account for, wants: "the weeping stranger outside her house driven from town; pays 30 gp, and has never been happier alone"}
      - {name: Ives Cantrell, trade: gate sweeper, manner: counts on three fingers, wants: "to know whose cradle is in his attic, for 10 gp; his forgotten son, a pieman outside, knows the gate’s cure"}
    goods:
      - {name: hinge filings, gp: 20, use: "In a drink, erase the last ten minutes; save resists."}
      - {name: remembering knot, gp: 5, use: +4 to one save against charm or forgetting.}
      - {name: unclaimed trunk, gp: 8, use: "Holds a stranger’s clothes, and 1 in 6, 30 gp."}
      - {name: gate dust, gp: 15, use: Witnesses cannot describe the wearer; lasts an hour.}
      - {name: name tattoo, gp: 3, use: No shapechanger can copy it.}
    hirelings:
      - {trade: forgotten sergeant, gp: 3, note: Fights at +1; nobody will vouch for her.}
      - {trade: remembrancer, gp: 2, note: Recalls every turning and every word said.}
    amid: "The council has voted money to meet the trouble, and found none to spend. Some who have suffered most stand for hours before the fourth gate."
    ruling: "Keeps turning to consult an empty chair. Means to hang somebody for the vault, and has his eye on Roake, whom he takes for a stranger."
  - name: Proxy
    kind: town
    drawing: town
    look: Fencing schools, surgeons’ signs, and a sanded ring before the courthouse.
    story: All lawsuits are fought by hired strangers, at 100 gp a bout. Tomorrow’s bout is for an orphan’s farm; the other side has retained an ogre.
    ruler: Justiciar Wenna Harbottle
    prize: the champion’s dented belt
    rumor: Any stranger with a sword can practice law there, and it’s a hundred a case.
    lie: The court fights there are all for show. Take the fee, fall over, go to lunch.
    truth: They are fought until a limb comes off.
    closer: The ogre (AC 5 [14], HD 4+1, hp 21, club d10, Mv 90, Ml 10) was paid in bad coin, and changes sides if told. Bouts end at 0 hp, when the loser lives but a limb comes off. The orphan, Wilmet Sarre, offers her champion a fifth of the farm. Hidden silver makes that share worth 400 gp.
    sought: because a carter here must fight a lawsuit there, and any side wearing that belt picks the weapons. The one-armed champion sells it for 80 gp. The carter, Hamo Brackwith, pays 220 gp.
    abroad: "The talent scout: A swordswoman (AC 5 [14], HD 3, hp 14, sword d8, Mv 120, Ml 9) challenges travelers to first blood. Winners get 20 gp, and work at [site]."
    gossip: That ogre’s retainer was paid in gilded lead. Nobody there has had the courage to tell him.
    inn: "The Second’s Arms: cots 5 sp, bandages included; litigants come at supper to feel the guests’ muscles and bid"
    people:
      - {name: Wilmet Sarre, trade: orphan of eleven, manner: holds a deed in both fists, wants: "to know why her uncle Gideon digs in her field at night, for her last 4 gp; he has found the silver, and hired the ogre"}
      - {name: Gideon Sarre, trade: land agent, manner: has bright gray grit under his nails, wants: "every armed stranger out of town until his niece’s case is over; pays 25 gp each, in false coin"}
      - {name: Berthe Lacquer, trade: ringside surgeon, manner: talks while threading a needle, wants: "a severed hand found, to sew back on; pays 30 gp; it still grips a lead coin from the ogre’s purse"}
    goods:
      - {name: jointed iron hand, gp: 30, use: Replaces a lost one; grips a shield or rope.}
      - {name: screw tourniquet, gp: 6, use: "Used at once, saves someone at 0 hp, 2 in 6."}
      - {name: bag of ring sand, gp: 1, use: One foe saves or is blind for a round.}
      - {name: padded sleeves, gp: 10, use: Take 2 off the first cut of each fight.}
      - {name: sealed challenge, gp: 15, use: A proud foe saves or agrees to single combat.}
    hirelings:
      - {trade: one-armed advocate, gp: 4, note: Fights as HD 2; will face only one foe.}
      - {trade: fencing second, gp: 2, note: Tells any foe’s HD after watching a round.}
    amid: "The ring is closed until the trouble is over, and the orphan’s bout is fought the day after that. Meanwhile neighbors sue each other for bringing the trouble, and hire every champion in town."
    ruling: "Hears cases with a towel over her robes. Means to let the bout go ahead, even if the orphan stands alone."
    formerly:
      - "All lawsuits are fought by hired strangers, at 100 gp a bout. An orphan’s farm is up tomorrow; the other side has retained an ogre."
  - name: Little Mercy
    kind: village
    drawing: village
    look: Neat cottages around a green, on which stands a very large, very new cage.
    story: They have caught a young giant, and are selling looks at 1 sp. He is four years old. His mother is ((d6+1)) days away, calling.
    ruler: Reeve Osbert Tulley
    prize: a rattle made from a barrel
    rumor: That village has a giant in a cage, nine feet tall. Funny, he’s only got two teeth, and he cries.
    lie: The giant they’ve caged there is the last of his kind, so there’s nobody to object.
    truth: His mother has 12 HD.
    closer: The mother (AC 4 [15], HD 12, hp 54, fist 3d6, Mv 150, Ml 11) flattens the village if she sees the cage. If Maud Dimmock can walk the boy out to her first, she gives a 400 gp armlet. The reeve holds the key, and leaves his bed each midnight to count his takings.
    sought: because a giantess keeps robbing a herder here, and would leave for good if given it for her baby. The reeve sells it for 30 gp. The herder, Ulric Staveley, pays 150 gp.
    abroad: "The shoe: A child’s shoe, two feet long, lies in the road. Far off, a huge hoarse voice is calling one name. Drag marks lead the other way, toward [site]."
    gossip: The woman who feeds that giant there sings to him at night. She says he can say Mama now.
    inn: "The Giant’s View: window beds 8 sp, back rooms 3 sp; the crying carries to both, and wax earplugs are extra"
    people:
      - {name: Maud Dimmock, trade: dairywoman, manner: hoarse from singing lullabies, wants: "the cage key taken from under the reeve’s pillow, and the boy walked out to his mother; offers her best cow"}
      - {name: Wystan Sprackling, trade: blacksmith, manner: cannot meet anyone’s eye, wants: "his anvil fetched from the inn’s roof; the caged giant child tossed it there, playing, and the rafters are cracking; pays 20 gp"}
      - {name: Hephzibah Twelvetrees, trade: souvenir seller, manner: has wool stuffed in both ears, wants: "her small son followed at bedtime; he sleeps by the cage, and knows that the thunder is the giant’s Mama; pays 10 gp"}
    goods:
      - {name: giant’s hair rope, gp: 8, use: "Fifty feet, soft and golden; bears a ton."}
      - {name: leftover cage bar, gp: 4, use: "A six-foot lever; +2 to force doors and gates."}
      - {name: giant’s mitten, gp: 5, use: Sleeps two people warmly in any frost.}
    hirelings:
      - {trade: giant netter, gp: 3, note: "Trips anything over ten feet tall, 2 in 6."}
      - {trade: show barker, gp: 1, note: "Draws a crowd in one turn, and holds it for three."}
    ruling: "Jingles the day’s takings in his hat. Calls the distant voice thunder, and means to show the boy for one more week."
  - name: Heirloom
    kind: village
    drawing: farm
    look: Fat barns and thin people, with a sword hung over every cradle.
    story: A prophecy says that a child born here will kill the king. He has sent assassins, his enemies have sent tutors, and all are posing as farmhands.
    ruler: Goodwife Marl Ottery
    prize: the midwife’s birth list
    rumor: That place has forty new farmhands, and not one knows which end of a cow gets up first.
    lie: The lost heir to the throne lives there, and the king will pay a fortune to whoever befriends the child.
    truth: The king wants the child dead, and its friends too.
    closer: Midwife Gunnild Prowse has swapped all nine babies. Only the list in her apron identifies the fated girl, now in Corin Swaddle’s house, who will one day poison the king by mistake. Twenty assassins (AC 7 [12], HD 2, hp 9, dagger d4, Mv 120, Ml 8) leave if shown a convincing grave. They dig it up, but cannot tell a piglet’s bones from a baby’s.
    sought: because a couple here have a grandchild among those babies, and want to know which. The midwife hides the list, for theirs is the fated girl. The grandmother, Edda Lovick, pays 140 gp.
    abroad: "The new hand: A man in a spotless smock (AC 7 [12], HD 2, hp 9, dagger d4, Mv 120, Ml 8) offers 10 gp for milking lessons, before reaching [site]."
    gossip: The midwife there has shuffled those babies like cards. Not a mother in the place is sure whose she’s feeding.
    inn: "The Hayfork: loft 3 sp; the farmhands all sit with their backs to the wall, and nobody drinks first"
    people:
      - {name: Gunnild Prowse, trade: midwife, manner: never calls a child by name, wants: "a child’s death faked before the king orders all nine killed; the parents have raised 200 gp"}
      - {name: Corin Swaddle, trade: farmer, manner: "thin, and glares at his farmhands", wants: "his barley threshed before the rats have it; his six hired hands are disguised scholars, who will work if asked in verse; pays 25 gp"}
      - {name: Avice Ubbleston, trade: cradle maker, manner: ducks under every doorway, wants: "her dead husband’s sword found in the village; a poor neighbor took it to hang over his baby; pays 15 gp, or forgives him"}
    goods:
      - {name: cradle sword, gp: 9, use: A short sword (d6) with a ring for hanging.}
      - {name: poison-testing spoon, gp: 20, use: "Blackens in tainted food, 4 in 6."}
      - {name: nursery tripwire, gp: 2, use: Rings a bell when a door or window is opened.}
    hirelings:
      - {trade: overlearned cowherd, gp: 2, note: "Reads three dead languages; is afraid of cows."}
      - {trade: light-sleeping nursemaid, gp: 2, note: "Wakes at a drawn blade; nobody near is surprised asleep."}
    ruling: "Tests every stranger by handing over a hayfork. Means to get a year’s work out of the assassins before anybody unmasks them."
  - name: Saint Burden’s
    kind: village
    drawing: abbey
    look: A low abbey, where limping, bandaged nuns wave off rows of healthy pilgrims.
    story: The nuns cure any wound or sickness by taking it on themselves. One sound novice is left, aged twelve, and a leprous duke arrives tomorrow.
    ruler: Prioress Edda Voyle
    prize: the foundress’s crutch
    rumor: I walked out of that abbey on two good legs, and the sister who saw me off didn’t.
    lie: The cures at that abbey cost nobody anything. Go in with every little ache.
    truth: A nun keeps each ailment for life.
    closer: Any willing person can take an ailment, and the nuns hide this so that the rich will not pay the poor to suffer for them. Shared among twelve, leprosy is a month’s rash. Sister Columba needs twelve discreet volunteers, who share the duke’s gift of 600 gp.
    sought: because it stops all pain, and a man here lies screaming with a crushed hip. For a week’s nursing, the nuns lend it until he mends. His brother, Lambert Nokeley, pays 200 gp.
    abroad: "The litter: A leprous duke’s six outriders (AC 5 [14], HD 1, hp 5, lance d6, Mv 120, Ml 8) whip travelers off the road to [site]. He pays bearers 20 gp."
    gossip: Two sisters there once split a broken leg between them, and each had only a limp. They were told never to mention it.
    inn: "The Pilgrims’ Dorter: pallets free; guests carry the nuns to chapel at dawn, and feed those who cannot hold a spoon"
    people:
      - {name: Sister Columba Reyne, trade: infirmarian, manner: blind with another woman’s cataracts, wants: "the novice, who is eager to take the leprosy, kept away until the duke has gone; promises one cure when needed"}
      - {name: Sister Ottilie Vosberry, trade: abbey gardener, manner: walks with a plowman’s limp, wants: "the plowman whose lameness she took brought to see her; he begs to take half of it back, and could; gives three healing poultices (d4)"}
      - {name: Jocelin Wardrop, trade: cured pilgrim, manner: "takes deep, astonished breaths", wants: "the nun who took his cough found and thanked; she died, and the sisters hide her grave behind the chapel; pays 30 gp"}
    goods:
      - {name: infirmary poppy syrup, gp: 8, use: The drinker ignores pain and its penalties for an hour.}
      - {name: nun’s carrying chair, gp: 6, use: "Straps on the back; bears one wounded person at full pace."}
      - {name: cast-off crutch, gp: 1, use: "Left by the cured; serves as a club or two splints."}
    hirelings:
      - {trade: abbey bearer, gp: 1, note: "Carries the wounded out of any fight; will not strike."}
      - {trade: cured soldier, gp: 2, note: "Owes a nun his legs; takes one blow a day for another."}
    ruling: "Speaks from a litter, between other people’s coughs. Means to take the leprosy herself, to spare the novice, though it will kill her."
  - name: Tarry
    kind: village
    drawing: inn
    look: One enormous inn, with lean-tos built against it by guests of long standing.
    story: Nobody may leave owing, and the bill grows faster than wages. Sixty guests have dug a tunnel, and need someone to distract the bookkeeper.
    ruler: Landlord Gaspar Finch
    prize: the great slate of debts
    rumor: My brother stopped there for one night, nine years ago. Pay as you go, and ask what the candle costs.
    lie: Nobody ever asks for a penny at that inn. Order whatever you like.
    truth: They ask when you leave, with interest.
    closer: The sleepless bookkeeper hears any digging, but each disputed bill distracts him for an hour. He has six potmen (AC 7 [12], HD 2, hp 9, cudgel d6, Mv 120, Ml 8). Rosalind Ketteridge’s tunnelers need three hours, and pay 180 gp. Every guest is charged 3d6 gp a night in extras.
    sought: because a local woman’s husband has been a guest for years, and his debt is written nowhere else. The bookkeeper sits under the slate. The wife, Winifred Chaloner, pays 200 gp.
    abroad: "The free sample: A smiling boy hands out hot pies, and tokens for a bed at [site]. He writes down who eats. Each pie is 1 sp, doubling daily until paid."
    gossip: That bookkeeper there can’t leave a wrong sum alone. Tell him he’s a penny out and he’s deaf to the world.
    inn: "The Tarry Awhile: beds 2 sp, payable on leaving; a boy with chalk follows each guest, noting candles, stairs and good mornings"
    people:
      - {name: Rosalind Ketteridge, trade: guest of eleven years, manner: has earth in her cuffs, wants: "her daughter, who was born here and is held in the kitchen as security, brought to the tunnel; pays with a 40 gp ring"}
      - {name: Ambrose Tapscombe, trade: guest of thirty years, manner: sits in the dark to save candles, wants: "his horse found for him; it is long dead, and its oat bill would busy the bookkeeper an hour; gives his saddle (25 gp)"}
      - {name: Linnet Yaxley, trade: scullery maid, manner: goes barefoot to avoid the stair charge, wants: "her father’s coffin taken from the inn’s cellar and buried; the cellarman charges it rent, but sleeps at noon; gives a 20 gp locket"}
    goods:
      - {name: forfeited luggage, gp: 7, use: "Holds a gentleman’s clothes and, 1 in 6, 20 gp."}
      - {name: tally boy’s chalk, gp: 2, use: Its marks cannot be rubbed out for a year.}
      - {name: guest’s candle hood, gp: 1, use: Hides a flame from anyone over ten feet away.}
    hirelings:
      - {trade: paid-up guest, gp: 1, note: "Free after nine years; lives on half rations by habit."}
      - {trade: bill chaser, gp: 3, note: "Tracks anyone through a town, 4 in 6."}
    ruling: "Remembers every guest’s birthday, and charges for it. Has noticed earth on the stairs, and means to have the cellars searched."
  - name: Pilgrim’s Halt
    kind: village
    drawing: camp
    look: Patched tents with vegetable gardens, all pitched facing the same way.
    story: Thirty years ago a prophet told these pilgrims to wait here, and went ahead. A swindler has come in the prophet’s sandals, and is collecting the fare to paradise.
    ruler: Elder Junia Thrale
    prize: the prophet’s true staff
    rumor: A man there claims to be their prophet, back after thirty years. He’s much too young.
    lie: Fifty gold buys a place in paradise there. The wagons leave on the new moon.
    truth: One wagon leaves, with the money.
    closer: The swindler, Lucian Fay (AC 9 [10], HD 1, hp 4, dagger d4, Mv 120, Ml 5), took the sandals from the prophet’s skeleton, two miles on. The prophet’s staff is still there, with “Go home, I was wrong” cut in it. Shown it, Fay surrenders 900 gp of fares, and the pilgrims give the party a third.
    sought: because the prophet was born here, and his sister wants something to bury. It lies by his bones, two miles beyond the camp. The sister, Miriam Ozanby, pays 130 gp.
    abroad: "The fare: An old couple are selling their wedding rings and their donkey, to raise 100 gp for two seats to paradise from [site]. They ask whether it seems dear."
    gossip: The old cobbler there says those are the prophet’s sandals, right enough, but they’ve been lying out in the weather for years.
    inn: "The Waiting Tent: a mat and soup, 1 sp; at dawn everyone packs, stands facing the road an hour, and unpacks"
    people:
      - {name: Zebedee Anstruther, trade: cobbler, manner: looks at feet before faces, wants: "someone to search the road that the prophet took, since those sandals have lain years on a corpse; pays his own fare, 50 gp"}
      - {name: Tabitha Shillitoe, trade: bean grower, manner: keeps her bundle on her back, wants: "help planting an apple tree by night, since that is thought faithless; the spade strikes the swindler’s cash box; pays 8 gp"}
      - {name: Amos Winterbourne, trade: tent patcher, manner: "young, and faces the other way", wants: "his mother told that he is leaving; she has just paid the swindler for his seat; pays 10 gp"}
    goods:
      - {name: quick-strike tent, gp: 12, use: "Sleeps four; is pitched or packed in one minute."}
      - {name: garden in a pannier, gp: 6, use: "Carried on a mule, it gives one meal a day."}
      - {name: thirty-year boots, gp: 5, use: "Greased daily and never worn; add three miles to a day’s march."}
    hirelings:
      - {trade: road watcher, gp: 1, note: "Keeps watch all night, and sees walkers two miles off."}
      - {trade: camp-born youth, gp: 1, note: "Packs a mule in moments; has never been indoors."}
    ruling: "Never sits, in case the call should come. Doubts the swindler, but means to pay sooner than admit to thirty wasted years."
  - name: Castle Regent
    kind: castle
    drawing: castle
    look: A strong, well-kept castle with bars on one high nursery window.
    story: The regent rules until the heir turns twelve, and has canceled every birthday. The heir, now thirty-four, offers 600 gp for a cake, delivered before witnesses.
    ruler: Regent Aumery Stroud
    prize: the heir’s christening spoon
    rumor: The little lord there has been eleven since before I married. He’s got a beard to his belt.
    lie: The heir there is a monster, and whoever puts him down will be thanked by all.
    truth: He is harmless; the regent spreads the tale.
    closer: The regent is protecting the heir, whose uncle Baldwin (AC 7 [12], HD 4, hp 16, dagger d4, Mv 120, Ml 7), a guest here, will stab him in bed on the night that he inherits. Twenty guards (AC 5 [14], HD 1, hp 5, spear d6, Mv 90, Ml 8) search visitors for sugar and candles. The regent allows the birthday if nurse Dorcas Amory finds the heir a bodyguard.
    sought: because its date proves that the heir is thirty-four, which settles an old wager here. The nurse trades it for sugar. The winner, Percy Gadsden, pays 250 gp.
    abroad: "Contraband: Four guards (AC 5 [14], HD 1, hp 5, spear d6, Mv 90, Ml 8) have chased a woman from [site], and mean to flog her for carrying the makings of a cake."
    gossip: The regent there isn’t greedy, he’s frightened. The boy’s uncle has buried two nephews already, each the week he came of age.
    inn: "The Gate Buttery: benches 4 sp; the food is all savory, and anyone who starts a song is watched closely"
    people:
      - {name: Dorcas Amory, trade: the heir’s nurse, manner: cuts up other people’s meat, wants: "twelve candles and a pound of sugar smuggled in, and a bodyguard for afterward; pays 60 gp on top of the heir’s offer"}
      - {name: Philippa Sillifant, trade: castle pastry cook, manner: kneads the air with idle hands, wants: "bees removed from the chapel roof before the guards find honey, which is banned; it would sweeten a cake; pays 30 gp"}
      - {name: Everard Thistlewood, trade: the heir’s tutor, manner: recites the alphabet when nervous, wants: "a toy horse taken from the castle midden and returned to the nursery; uncle Baldwin practiced stabbing it; pays 20 gp"}
    goods:
      - {name: outgrown wooden sword, gp: 2, use: "Full size, and does d4; those it fells are only stunned."}
      - {name: confiscated candles, gp: 1, use: "Twelve tiny ones; each burns for exactly one minute."}
      - {name: nursery window file, gp: 6, use: "Cuts an iron bar in three turns, quietly."}
    hirelings:
      - {trade: sugar sniffer, gp: 2, note: A gate guard who smells any food or poison at ten feet.}
      - {trade: whipping boy, gp: 2, note: "Aged thirty-five, with 8 hp; takes the blame for anything."}
    ruling: "Gray from sleeping across the nursery door. Means to keep the heir eleven until the uncle dies, and tells nobody why."
  - name: Oathkeep
    kind: castle
    drawing: tower
    look: A gaunt tower hung with shields, all but seven turned face to the wall.
    story: Seven old knights swore to fight a giant that returns every forty years. It is due in ((2d6)) days. They will knight anyone who stays.
    ruler: Dame Hawise of the Seven
    prize: the giant’s milk tooth
    rumor: That castle will make a knight of anybody at all. You only have to stay the month.
    lie: The giant those old knights are waiting for died years ago. Take the title and the free dinners.
    truth: It is alive, 12 HD, and punctual.
    closer: The giant (AC 4 [15], HD 12, hp 55, club 3d6, Mv 120, Ml 10) wants only his own milk tooth, the knights’ proudest trophy. Handed it, he gives a 500 gp ring and leaves forever. If the tooth is carried off, he follows it. Only Emmerich Sault, their squire, has guessed what he wants.
    sought: because a giant’s tooth is said to keep any home standing forever, and a bride’s father wants it for her dowry. The knights guard it. The father, Everard Muncey, pays 300 gp.
    abroad: "The eighth: A knight of eighty, long thought dead, has fallen from her horse and cannot remount. She offers her +1 shield to be carried to [site] before the giant comes."
    gossip: That giant never touches the farms. Every time, he goes straight to the hall there and feels about through the window.
    inn: "The Hall of Shields: a dead knight’s bed, free; at supper the whole roll is called, and seven voices answer"
    people:
      - {name: Emmerich Sault, trade: squire of sixty, manner: shouts kindly for deaf ears, wants: "the tooth stolen from its deaf guard (AC 3 [16], HD 3, hp 8, sword d8, Mv 60, Ml 12) and left where the giant will find it, so that seven old friends live; pays 90 gp"}
      - {name: Maudlin Threadgale, trade: shield painter, manner: has gold leaf under her nails, wants: "a dead knight’s shield fetched from the hall; she painted a love letter on its hidden face, and wants it back; pays 25 gp"}
      - {name: Godric Youlden, trade: groom, manner: smells of liniment and apples, wants: "a blind warhorse given one last gallop; every knight comes out to watch, leaving the tooth; gives silver spurs (30 gp)"}
    goods:
      - {name: giant pike, gp: 10, use: "Eighteen feet long; does 2d6 when set against a giant."}
      - {name: old knight’s liniment, gp: 4, use: "Rubbed in at night, it heals 1 extra hp."}
      - {name: dead knight’s helm, gp: 15, use: Its wearer has +1 to saves against fear.}
    hirelings:
      - {trade: knight’s granddaughter, gp: 3, note: "Morale 11; fights at +1 against anything twice her height."}
      - {trade: armor dresser, gp: 1, note: Gets a wearer into plate in five rounds.}
    ruling: "Has herself strapped upright each morning, and hears one word in three. Means to die in the gateway, defending the tooth."
rivalries:
  - because a broker here means to sell it to the other bidder at a profit. Pays ((d4x25+100)) gp, at once.
  - because a miser here cannot bear to see the other bidder get it. Pays ((d4x50+100)) gp.
  - because a priest here hopes to befriend the other bidder with a gift. Pays 150 gp, and holds a feast.
  - because an innkeeper here hopes that showing it will lure travelers away from the other bidder. Pays 180 gp.
  - because a seer here foretells grief if the other bidder gets it. Pays ((d4x50+50)) gp to see it locked away.
  - because a suitor here hopes to impress the girl next door by beating the other bidder to it. Pays 200 gp.
  - because a retired judge here thinks that the other bidder would only mistreat it. Pays 160 gp.
  - because an elder here has bet a mill on getting it before the other bidder does. Pays 250 gp, within the month.
wants:
  - because the founder’s will lists it among her grave goods. She keeps getting up to look. Pays ((2d6x30)) gp.
  - since a marriage contract names it as the dowry. The wedding is in ((d6+3)) days; the bride offers 300 gp.
  - because a child here draws it daily, and has never seen it. The parents offer their ((3d6x10)) gp savings.
  - because a hag says that it was stolen from her, and holds ((d4+1)) harvesters hostage. Offers a house and garden.
  - because it is crown property, and went missing in their care. The auditor is coming. Pays ((2d4x50)) gp.
  - because a ballad has made it famous, and a forger here needs the original to copy. Pays 200 gp.
  - because a prisoner’s alibi is that he was there, initialing it. He hangs in ((d6+2)) days; pays 250 gp.
  - to destroy, since a prophecy names it as their downfall. Each of ((4d10+20)) households has pledged 5 gp.
  - since the oracle has named it in answer to every question for a month. The bringer gets three questions free.
  - as bait for a famous thief, who has twice failed to steal it. Offers half the 600 gp bounty.
  - because a rival village has boasted of getting it first. Will top the rival’s offer by 50 gp.
  - because they have already sold it, and the buyer is coming with soldiers. Pays 300 gp.
  - because a wizard lent it to the councilors, who are geese until it is returned. Offers ((2d6x40)) gp, and eggs.
  - because a dying explorer saw it there once, and was never believed. Offers the maps of a lifetime.
people:
  - trade: gravedigger
    wants: company tonight, when the knocking in the new plot is due again; pays 10 gp and lends a spade
  - trade: baker
    wants: a loaf taken to a prisoner, for 15 gp; there is a crowbar baked into it
  - trade: rat-catcher
    wants: an interpreter, since the rats have begun leaving small written offers; will split the take
  - trade: midwife
    wants: a baby carried to the next settlement before its father counts the months; pays 40 gp
  - trade: blacksmith
    wants: a sword back from a customer, having found the flaw in its twin; offers a free mail shirt
  - trade: retired burglar
    wants: one last look inside the ruler’s bedroom, to put something back; pays with a set of fine picks
  - trade: bell ringer
    wants: to know who rings thirteen after everyone has gone home, and has 20 gp and a spare key
  - trade: tax collector
    wants: to be robbed convincingly before the audit, and will pay 50 gp for a black eye
  - trade: apothecary
    wants: a volunteer for a new antidote, at 30 gp; the poison is supplied free
  - trade: goose keeper
    wants: a kiss for one particular goose from anyone of noble blood, and promises half a dukedom
  - trade: chandler
    wants: fat from any monster, at 5 gp a pound, for a customer who calls only at night
  - trade: schoolteacher
    wants: a real adventurer to show the class some scars and put them off; pays 2 gp a scar
  - trade: deserter
    wants: a corpse of about the right height to wear an old uniform; offers the fort’s password
  - trade: pawnbroker
    wants: rid of a sword that screams at dawn, and will pay 10 gp; it is +1
  - trade: stonemason
    wants: an escort to pull one stone from the ruler’s wall; behind it are 200 gp and a dead mason
  - trade: cobbler
    wants: the owner of a boot left for mending with a map in the heel; will go halves
  - trade: beggar
    wants: the loan of good clothes and two servants for one day, while a daughter visits; knows every cellar
  - trade: brewer
    wants: the thing in the number three vat removed without spoiling the beer; pays 35 gp
  - trade: barber
    wants: a lock of hair from any spell caster, for 25 gp, and will not say who is buying
  - trade: carter
    wants: guards for a crate that must be sung to every hour; pays 5 gp a day each
  - trade: failed apprentice
    wants: a former master’s front door opened, for 60 gp; the master has been a newt since spring
  - trade: matchmaker
    wants: anyone unmarried to sit through one dinner, for 20 gp; the last three suitors are missing
  - trade: jailer
    wants: a prisoner persuaded to leave, who says that it is safer inside and is right; pays 15 gp
  - trade: tailor
    wants: the measurements of the nearest ogre, taken in person, to finish a paid order; offers 45 gp
  - trade: old soldier
    wants: a comrade’s bones brought out of the nearest ruin, and will give a shield that never split
  - trade: ballad singer
    wants: to follow the party until somebody dies well, and pays 1 gp a day for the rights
  - trade: laundry worker
    wants: advice about the blood on the priest’s shirts every Monday, and has kept one as proof
  - trade: beekeeper
    wants: a swarm fetched out of a suit of armor, which has begun to walk; pays in healing honey (d6)
  - trade: moneylender
    wants: a debt of 400 gp collected from someone buried with it, and offers a quarter
  - trade: orphan
    wants: to hire the party, for 3 sp and a dead beetle, to find out where the other orphans go
  - trade: sign painter
    wants: a close look at a live basilisk, for an inn sign; has 30 gp and no mirror
  - trade: butcher
    wants: to learn who is underselling the whole trade with no animals; offers a month’s sausage
  - trade: hedge priest
    wants: a false relic swapped for the real one before the bishop tests it; will cure wounds free for life
  - trade: locksmith
    wants: a new strongroom tested by experts, for 50 gp, and has not told its owner
  - trade: wet nurse
    wants: an escort to return a changeling and collect the original, but has grown fond; has 25 gp
  - trade: night watch
    wants: someone else to walk the back lane at two, and say if they also see a hanged man; pays 8 gp
  - trade: gambler
    wants: a stake of 50 gp for tonight, against the deed to a tower that mostly exists
  - trade: mapmaker
    wants: a village visited that was invented to catch copyists, and has now sent a letter; pays 60 gp
  - trade: executioner
    wants: a friend to eat supper with, in public, and knows what each of the condemned said last
  - trade: horse doctor
    wants: help with a foaling tonight, in armor, having seen the sire; the foal is the fee
inns:
  - "The Other Boot: beds 4 sp; the landlord keeps one of each guest’s boots until the bill is paid"
  - "The Hanged Fiddler: beds 5 sp, or free to anyone who can keep the room dancing until midnight"
  - "The Three Widows: feather beds, 1 gp; all three are looking again, and each owns a third"
  - "The Dog in Office: straw 2 sp; the mastiff picks who stays, and has never admitted a shapechanger"
  - "The Last Testament: beds 6 sp; a notary sits by the fire, and unclaimed luggage is auctioned monthly"
  - "The Bishop’s Thumb: beds 5 sp; the relic in the pickle jar turns toward anyone under a curse"
  - "The Open Hand: benches 1 sp; no door has a lock, and a very large aunt stays up all night"
  - "The Basilisk: rooms 8 sp; the lifelike hat stand has a family, who offer 200 gp for a cure"
  - "The Tall Story: beds 4 sp; the night’s best liar sleeps free, and anyone caught telling the truth buys a round"
  - "The Cat and Coffin: lidded box beds, 3 sp; the undertaker next door borrows them when busy"
  - "The Two Fires: beds 5 sp; each side of an old feud has its hearth, and notes where you sit"
  - "The Leech’s Arms: clean cots, 2 gp; the cook was an army surgeon, and guests heal 1 extra hp"
  - "The Early Worm: bunks 3 sp; carters leave at four, and will take passengers for loading the wagons"
  - "The King Incognito: beds 1 gp; every shabby guest is treated royally, just in case, and the well dressed wait"
goods:
  - {name: bag of marbles, gp: 1, use: Pursuers save or fall; also finds slopes.}
  - {name: jointed pole, gp: 3, use: Ten feet long; folds into a pack.}
  - {name: caged finch, gp: 2, use: Faints a turn before bad air fells you.}
  - {name: decoy purse, gp: 2, use: "Pickpockets take it first, and are dyed blue."}
  - {name: "hour candles, six", gp: 1, use: Each drops a loud pin on the hour.}
  - {name: felt overshoes, gp: 4, use: Surprise on 1 more in 6; last one delve.}
  - {name: pepper bomb, gp: 5, use: Anything tracking by scent gives up.}
  - {name: "silvered nails, ten", gp: 12, use: "Through a club, they hurt werewolves for three fights."}
  - {name: door screw, gp: 8, use: Forces a stuck door silently in one turn.}
  - {name: surgeon’s roll, gp: 15, use: Heals d3 after a fight; five uses.}
  - {name: phrase book, gp: 10, use: "Forty words of goblin, mostly for surrendering."}
  - {name: glowworm jar, gp: 3, use: "Lights five feet for a week, without flame."}
  - {name: hollow heel, gp: 6, use: Hides three gems from all but cobblers.}
  - {name: iron collar, gp: 9, use: Foils the first strangler or bite to the neck.}
  - {name: wax key blanks, gp: 2, use: Copy any key held for one round.}
  - {name: letter of good character, gp: 25, use: +1 to one official’s reaction; name left blank.}
  - {name: keyhole cork, gp: 2, use: "Catches one lock’s poison needle, 4 in 6."}
  - {name: "gummed hairs, ten", gp: 1, use: Each tells if a door was opened behind you.}
  - {name: cook’s sponge, gp: 2, use: Saves a spilled potion on 3 in 6; one use.}
  - {name: rubbing paper, gp: 1, use: "Makes worn carving legible, 4 in 6; five sheets."}
  - {name: onion handkerchief, gp: 3, use: "Weeping halves a fine, 3 in 6; three uses."}
  - {name: paste-on pox, gp: 4, use: Searchers save or wave you on; lasts a day.}
  - {name: ear trumpet, gp: 5, use: "Thinking you deaf, folk let secrets slip, 2 in 6."}
  - {name: coin on a thread, gp: 3, use: "Pays one small bribe and comes back, 4 in 6."}
  - {name: spring scabbard, gp: 14, use: Wins a tied initiative; rewind it overnight.}
  - {name: tin parasol, gp: 10, use: "Stops one spit of venom or acid, and is ruined."}
  - {name: wizard’s old hat, gp: 12, use: "Clever foes attack its wearer first, 4 in 6."}
  - {name: sergeant’s whistle, gp: 9, use: "Hirelings reroll failed morale, once each."}
  - {name: wax finger, gp: 30, use: "A cursed ring sticks to it, 4 in 6; one use."}
  - {name: twin-spouted cup, gp: 25, use: "Two share one potion; it works for each, 4 in 6."}
  - {name: stammerer’s bead, gp: 35, use: "A caster who is hit keeps the spell, once."}
  - {name: apothecary’s chart, gp: 28, use: "Names a potion by color, 2 in 6; one try."}
  - {name: slab of toffee, gp: 2, use: A beast fed it saves or cannot bite for d4 rounds.}
  - {name: spare shinbone, gp: 1, use: One skeleton saves or stops to try it on.}
  - {name: jar of odd buttons, gp: 2, use: A fairy saves or sorts them for a turn.}
  - {name: tin rooster, gp: 3, use: Crows once; ghosts save or leave for a turn.}
  - {name: strong mustard, gp: 6, use: "Makes a dead monster edible, 4 in 6; three meals."}
  - {name: varnished carrot, gp: 4, use: "A balking mule follows it anywhere, 4 in 6."}
  - {name: squire’s buttonhook, gp: 7, use: Gets one friend into armor in two rounds.}
  - {name: snoring bellows, gp: 5, use: "Prowlers shun the camp, 3 in 6; three nights."}
  - {name: ransom tag, gp: 20, use: "Captors keep the wearer alive a week, 5 in 6."}
  - {name: blank summons, gp: 16, use: "Gets a householder out for a morning, 4 in 6."}
  - {name: long-service medal, gp: 18, use: One hireling takes it for one share of loot.}
  - {name: "blank receipts, three", gp: 15, use: "Each explains stolen goods, 3 in 6."}
  - {name: clockwork beetle, gp: 12, use: Springs a floor trap on 3 in 6; lost if so.}
  - {name: graded sandbags, gp: 8, use: "Replace loot on a trapped plinth, 4 in 6."}
  - {name: clockwork thumb, gp: 14, use: Trips a lever a turn after you go; three uses.}
  - {name: pace counter, gp: 10, use: "Betrays a hidden room you have circled, 4 in 6."}
  - {name: half an arrow, gp: 1, use: "Worn as a wound; archers pass you over, 3 in 6."}
  - {name: soap lozenge, gp: 2, use: You foam for a fight; foes save to dare grab you.}
  - {name: false tail, gp: 3, use: "Takes the first bite from behind, and comes off."}
  - {name: twist of black snuff, gp: 2, use: "Blown at a caster: save or lose a spell."}
  - {name: hungry leech, gp: 9, use: "Used at once, rerolls one save against venom."}
  - {name: mild emetic, gp: 6, use: Ends a potion’s effect in a round; two doses.}
  - {name: sculptor’s cement, gp: 8, use: "Rejoins one petrified friend’s pieces, 5 in 6."}
  - {name: sailor’s eye patch, gp: 5, use: "Lifted in sudden dark, gives d4 rounds’ sight."}
  - {name: moldy bestiary, gp: 35, use: "Has a monster’s weakness, 2 in 6; one try each."}
  - {name: coroner’s handbook, gp: 22, use: "Tells what killed a body, 4 in 6."}
  - {name: dream dictionary, gp: 28, use: "Once a week, tells if a rumor is true, 3 in 6."}
  - {name: album of droppings, gp: 20, use: "Names what lairs nearby, 3 in 6; once a day."}
  - {name: false doorknob, gp: 3, use: "On a wall, pursuers save or tug it for d4 rounds."}
  - {name: sack of gilt washers, gp: 4, use: "Spilled, stops greedy pursuers, 4 in 6."}
  - {name: slip buckle, gp: 4, use: Drop your pack and flee with no parting blow.}
  - {name: “Wet Paint” sign, gp: 2, use: "Hung on a door, turns readers away, 3 in 6."}
  - {name: ogre’s cookbook, gp: 8, use: Hungry captors save or marinate you for a day.}
  - {name: ribboned parcel, gp: 6, use: "Guards send its bearer to their chief, 3 in 6."}
  - {name: printed apology, gp: 7, use: Rerolls one reaction after you give offense.}
  - {name: leaky tankard, gp: 6, use: "Outdrink anyone, 5 in 6; on a 6, you are caught."}
  - {name: tooth-drawer’s pliers, gp: 15, use: "A slain beast has a 10 gp fang, 2 in 6."}
  - {name: dealer’s price list, gp: 18, use: Adds a tenth to a gem’s sale; three uses.}
  - {name: venom cup, gp: 20, use: "Milks a dose from a dead snake or spider, 2 in 6."}
  - {name: banker’s coin rolls, gp: 12, use: A hundred coins weigh as fifty; ten rolls.}
  - {name: tame moth, gp: 2, use: Leads to any other lamp within 200 feet; one use.}
  - {name: speaking tube, gp: 3, use: Your voice seems 20 feet off; fools 4 in 6.}
  - {name: seed cake, gp: 1, use: A slice buys one more rumor at an inn; four slices.}
  - {name: lucky sock, gp: 4, use: Reroll one natural 1; then the toe goes.}
  - {name: saint’s other tooth, gp: 25, use: Reroll one failed turning of undead.}
  - {name: pewter sprinkler, gp: 24, use: Holy water hits three foes for d4; five uses.}
  - {name: wand calipers, gp: 32, use: Tell the charges left in a wand; three uses.}
  - {name: lawyer’s token, gp: 40, use: "Gets one friend out of jail in d4 days, 5 in 6."}
hirelings:
  - {trade: linkbearer, gp: 1, note: Holds the light steady; screams a little late.}
  - {trade: porter, gp: 1, note: "Carries double, and reads everything carried."}
  - {trade: crossbow veteran, gp: 3, note: "Morale 10 while paid daily, otherwise 4."}
  - {trade: disgraced squire, gp: 2, note: Fights well; accepts any challenge on your behalf.}
  - {trade: tooth drawer, gp: 3, note: Binds wounds for 1 hp; keeps monsters’ teeth.}
  - {trade: mule driver, gp: 2, note: "Brings a mule, and takes its advice."}
  - {trade: lapsed acolyte, gp: 4, note: "Turns undead 1 in 6, to general surprise."}
  - {trade: sapper, gp: 4, note: Spots bad ceilings 4 in 6; quite deaf.}
  - {trade: camp cook, gp: 1, note: Makes any monster edible; ask no questions.}
  - {trade: sole survivor, gp: 2, note: Outlived five expeditions; always knows the way out.}
  - {trade: interpreter, gp: 3, note: "Has six languages, and improves on your insults."}
  - {trade: paroled lockpick, gp: 5, note: Opens locks 2 in 6; due back Friday week.}
  - {trade: shield bearer, gp: 2, note: "Gives 1 better AC; wants your boots, afterward."}
  - {trade: runaway heir, gp: 1, note: Useless and keen; worth 300 gp returned unhurt.}
manners:
  - counts aloud while others speak
  - whispers anything that is a number
  - eats throughout, and offers none
  - repeats your last three words
  - stands one step too close
  - consults a sock puppet
  - trails off before the important word
  - calls everyone cousin
  - polishes one spoon without pause
  - laughs just before bad news
  - keeps checking the ceiling
  - sniffs each coin before taking it
  - quotes a dead mother constantly
  - answers only the previous question
  - shakes hands and does not let go
  - addresses the shortest person present
  - yawns at any mention of danger
  - writes down your exact words
  - bets on everything, in pennies
  - gets your name wrong, differently each time
  - speaks as if to a horse
  - cracks one knuckle for each point
  - says allegedly after every statement
  - picks lint off your shoulder
  - walks away, expecting you to follow
  - apologizes to furniture
  - shouts, from years near a mill
  - shuts both eyes to think
  - invents proverbs about turnips
  - winks at the wrong moments
  - weeps easily and ignores it
  - measures you by eye, for something
  - says we, meaning I
  - bites a thumbnail between sentences
  - agrees warmly, then refuses
  - spits for luck after every name
  - lets long silences run
  - talks through a mouthful of pins
  - salutes anyone in a hat
  - rocks an absent baby
  - guesses the price of your clothes
  - hums while you answer
  - always needs to sit down
  - swears by a different saint each time
  - acts out every verb
  - begins with no, even to agree
  - is forever just leaving
  - has had your ailment, but worse
  - speaks from behind one hand
  - drums on anything hollow
  - explains jokes, including yours
  - asks who sent you, twice
  - smiles with the lower teeth only
  - sighs before standing or answering
  - fans away imaginary flies
  - numbers each point, and loses count
  - flinches at compliments
  - tells everything as a secret
  - whistles on every s
  - squints at you through a ring
  - peels an apple in one long ribbon
  - talks with a cat around the neck
  - asks you to spell things
  - finishes your sentences, wrongly
  - stands on a box to bargain
  - keeps a pebble in one cheek
  - dates everything from the big flood
  - blushes when telling the truth
  - hiccups when money is mentioned
  - knits faster when worried
  - will not turn a back to the door
  - offers boiled eggs from a pocket
  - speaks in the third person
  - draws diagrams in spilled things
  - corrects your grammar
  - limps on alternate legs
  - uses long words, nearly correctly
  - sets a sandglass when you start talking
  - is always out of breath
  - wipes a hand after shaking yours
  - talks to your weapon, not you
  - slips into your accent
  - rhymes by accident, and hates it
  - wears three coats, and shivers
  - gives directions by buildings long gone
  - pats every pocket before speaking
  - chews raw garlic like nuts
  - asks after your parents
  - tosses a coin to decide anything
  - scratches with a long fork
  - dozes off, and resumes midsentence
  - takes every figure of speech literally
  - straightens whatever is crooked
  - drops the names of minor nobles
  - practices a signature on everything
  - blames foreigners for the weather
  - takes your pulse uninvited
  - never blinks
  - answers a question with a question
  - giggles at the word duty
  - whittles ducks, and gives them away
  - insists on going through doors last
  - tugs one earlobe when lying
  - forgives you in advance
  - rehearses each remark under the breath
  - keeps one boot in the doorway
  - compares everyone to a former spouse
  - smells powerfully of cloves
  - removes false teeth to be serious
  - toasts each point with an empty cup
  - thinks that you have met before
  - punches your arm in friendship
  - gives everything a mark out of ten
  - braids and unbraids a bit of string
  - sneezes in threes, and waits to be blessed
  - narrates your actions as you do them
  - sucks an unlit pipe
  - will discuss nothing until you sit
  - calls every sum a king’s ransom
  - looks over your shoulder for someone better
  - paces out a small, exact square
  - begins each tale at its end
  - hides ink-stained hands
  - asks what you are having for dinner
  - reads omens in birds while you wait
  - gasps at quite ordinary news
  - carries a hen under one arm
  - pleads old age, whatever the subject
  - turns every topic to drains
  - sings the last word of a sentence
  - keeps moving out of the light
  - oils a squeaking wooden arm
  - claps once to change the subject
  - lists what could go wrong, with relish
  - haggles over even a greeting
  - combs hair over a scar
  - speaks very slowly to anyone armed
  - shuffles a greasy pack of cards
  - demands that you guess
  - tries on your gloves
  - cites laws by number
  - will not say the word dead
  - stretches as if before a race
  - leans on whoever is nearest
  - wears an eye patch, and lifts it to read
  - bows lower with every refusal
  - crumbles bread for absent pigeons
  - promises to be brief
  - gives each of you a nickname
  - snorts at the mention of wizards
  - talks only while working
  - breathes on spectacles, then forgets them
  - relays everything through a small child
  - sharpens a knife that is sharp already
  - says goodbye as though forever
  - clears the throat, then says nothing
  - argues both sides, and loses
  - ties a knot for each thing to remember
  - carries a stool everywhere
  - treats you as the hired help
  - offers a diagnosis of your complexion
  - steps over every crack
  - says that it was better under the old lord
  - rattles a tin of baby teeth
  - keeps both hands up the sleeves
  - flirts, wearily, from habit
  - dabs at a nosebleed
  - recites a pedigree when doubted
  - gargles between subjects
  - hears insults in plain greetings
  - copies the way you stand
  - uses an ear trumpet for good news only
  - swears with the names of cheeses
  - has a pet beetle on a thread
  - prays briefly after each of your remarks
  - balances on the back legs of chairs
  - wants everything said before a witness
  - plucks out gray hairs and inspects them
  - gives orders in sailors’ language
  - jumps at every bell
  - grins harder when frightened
  - asks to be remembered to people
  - takes snuff from the wrist, in heaps
  - pretends to have known already
  - hugs without warning
  - juggles whatever is handed over
  - keeps a running tally of favors
  - draws out a coin from your ear
  - talks about a dog as if a colleague
  - understates every disaster
  - triples every number in the retelling
  - rubs a ring finger with no ring
  - sweeps the ground where you stood
  - marches on the spot to keep warm
  - has a coughing fit when asked for help
  - sews on your loose buttons
  - will not be the first to name a price
  - announces each mood as it arrives
  - eavesdrops on others while talking to you
  - keeps trying to sell you a ladder
  - misses the point, cheerfully
  - sucks air through the teeth at any plan
  - speaks of being dead soon, comfortably
  - wears a wig, and doffs it
  - pokes things with a cane
  - licks a thumb and smooths both eyebrows
  - asks permission for the smallest thing
  - confesses to tiny sins
  - lapses into baby talk when pleased
  - weighs things in one hand, aloud
  - cannot pass a reflection
  - mistakes the party’s leader on purpose
  - leaves a place beside them for a ghost
  - rolls up both sleeves to say no
  - claims to have invented common things
  - speaks in a flat voice about wonders
  - picks teeth with a fishbone
  - hands you things to hold
  - stamps a foot to wake it up
  - thanks you for each answer, like a judge
  - goes barefoot, and carries the shoes
  - recommends cold baths
  - looks to a spouse before every reply
  - growls softly while reading
  - puts everything off until Thursday
  - mops a perfectly dry brow
  - blows out candles to save them
  - has one enormous laugh, used daily
  - wants to arm wrestle first
  - tucks a fresh flower in your belt
  - cannot tell left from right, and points
  - addresses you as a public meeting
  - pops a shoulder out to amuse children
  - waits for applause
  - keeps a bag packed and in reach
  - translates for you, from the same language
  - tells the time by a stomach
  - wears a veil, and eats under it
  - asks how each scar was got
  - feeds a ferret down the shirt
rulers:
  - Baron Aldous Quill
  - Countess Merrin Daunt
  - Warden Piers Hallam
  - Lady Sabeth Orne
  - Thane Gorm Ullery
  - Mayor Tibby Marchbanks
  - Castellan Ruy Belmonde
  - Abbess Clothilde Fenn
  - Sir Jocelyn Mott
  - Headwoman Oda Brack
  - Bailiff Crispin Yarrow
  - Duchess Ysolde Carrow
  - Alderman Bartle Snead
  - Captain Nerys Vane
  - Prince-Bishop Odo the Less
  - Dame Perpetua Gaunt
  - Steward Emeric Loy
  - Chieftain Brannoch Dree
  - Viscount Florian Ashby
  - Mother Superior Agathe
  - Protector Silas Wray
  - Judge Hesper Coldwell
  - Old Lord Umfrey
  - Seneschal Ines Tarrow
reigns:
  merciful:
    - The stocks have been planted with beans, which are doing well.
    - A convicted thief sweeps the square, and is paid for it.
    - The jail is rented out for storing apples.
    - Fines may be paid in eggs, and the court is full of them.
    - Children sing a rude song about the ruler, who has corrected one rhyme.
    - Executions are so rare that each is marked by a yearly fast.
    - Prisoners go home for harvest, and most of them come back.
    - The guards carry blankets for drunks, and know where each one lives.
    - A bell at the ruler’s door may be rung by anyone wronged.
    - Victims grumble that the same burglar has been pardoned four times.
    - The hangman has taken up bell ringing, to have a use for the rope.
    - Debts are read out each midwinter, and the ruler pays the smallest ten.
    - Poachers are sentenced to a year as gamekeepers, with a cottage.
    - The court has adjourned again, because the accused has a cold.
    - A pot of soup stands at the ruler’s gate, and nobody takes names.
    - Runaways from other lands arrive weekly, and their owners are given wrong directions.
    - Brawlers must share one bench and one dinner until they are civil.
    - The old branding iron is used to mark the cheeses.
    - Exile here means the far side of the road, for a month.
    - The ruler visits the grave of everyone ever sentenced, and does the weeding.
  stern:
    - The laws are posted at the gate, with prices, and there is no haggling.
    - The ruler’s own nephew sits in the stocks, serving the full three days.
    - Every loaf is weighed at noon, and the bakers stand very straight.
    - Swords are tied into their sheaths at the gate, and the knots inspected.
    - A dropped purse has lain in the square since Tuesday, untouched.
    - Court opens at dawn, and is finished by breakfast.
    - The curfew bell rings once, and people finish their sentences indoors.
    - A guard refuses your tip, and writes down the amount.
    - The condemned get a fair hearing, a good dinner and no delay.
    - Strangers must name a householder who will answer for them.
    - Every dog wears a number, and so does every beggar.
    - The gallows is freshly painted, and has not been needed since spring.
    - Swearing costs a penny, and carters pay by the week.
    - Taxes are collected to the farthing, and overpayments returned by a rider.
    - Idlers are handed a shovel at nine, and shown a ditch.
    - A liar stands at the pump with a placard, correcting the story.
    - The watch tries every door at night, and fines the unlocked.
    - Dice are licensed, and must be brought in yearly to be tested.
    - A hero’s statue has been taken down over an unpaid bill.
    - Petitioners get one minute each, and an answer the same day.
  harsh:
    - One laborer in ten wears a leg iron, mostly for debt.
    - Begging is a crime, so the poor stand about holding things for sale.
    - The jail has a new wing, and the school has no roof.
    - Prisoners’ families line up each morning to pay for the chains.
    - A child is on trial over a turnip, and it is going badly.
    - Guards take what they like from the stalls, and are thanked.
    - When a culprit cannot be found, the whole street is fined.
    - Witnesses are locked up too, so nobody has ever seen anything.
    - Doors have been taken off the houses that are behind with their taxes.
    - The court sits on market days, so that sentences draw a crowd.
    - There is a tax on windows, and most families sit in the dark.
    - The whipping post has been worn to a waist.
    - Gleaners are searched at the field’s edge, down to their hair.
    - Nobody may move away without leaving a year’s wages as a pledge.
    - The ruler’s deer graze the gardens, and it is a flogging to wave at them.
    - Many people wear their hair long on the side where the ear was.
    - Hand mills have been smashed, so that all must pay the ruler’s miller.
    - An appeal costs ten gold pieces, and doubles the sentence if it fails.
    - Sons inherit whatever is left of their fathers’ prison terms.
    - The well is padlocked on any day when someone has complained.
  cruel:
    - Attendance at sentences is compulsory, and clerks note who looks away.
    - A box for accusations stands on each corner, and is emptied twice daily.
    - Mourning for the condemned is forbidden, so many people are peeling onions.
    - The ruler’s dining balcony has been rebuilt to overlook the prison yard.
    - Prisoners may name a friend to take their place, and are given a week.
    - Everyone praises the ruler in the same eleven words.
    - Pardons are read out at the last moment, and some are jokes.
    - Every household has one child lodged with the ruler, as a guest.
    - The executioner has the best house in the place, and three apprentices.
    - Verdicts are thrown on dice, and the accused must fetch them back.
    - Families are made to braid the rope themselves, and are marked on the work.
    - The ruler’s hounds are exercised on anyone with a fair start.
    - Bread is baked beside the cell windows, and thrown to the ducks.
    - Neighbors flog each other by rota, and gentle ones go next.
    - Nobody is told the length of a sentence, or whether it has begun.
    - The ruler keeps a choir of prisoners, and has them tuned.
    - Widows of the hanged must dance at the ruler’s birthday.
    - Two friends are arrested at a time, and only one will be let go.
    - Letters from prisoners keep arriving, in the jailer’s writing, years after.
    - Children play at trials, and cry when picked to be the accused.
  monstrous:
    - Half the houses stand empty, with suppers still on the tables.
    - The court has a weekly quota, and the guards look pleased to see strangers.
    - Graves are dug in advance, with names, and the named must weed them.
    - The crows are too fat to fly, and nobody dares shoo them.
    - One law is secret, and is changed whenever somebody guesses it.
    - Parents teach their children not to be pretty, clever or tall.
    - A whole street was condemned for something that the ruler dreamed.
    - The market sells little but secondhand shoes, in every size.
    - Everyone smiles, all the time, and some have tied it in place.
    - The judges were sentenced last year, and still sit on the bench.
    - The road in is paved with headstones, and is being widened.
    - No one has named a baby for years, so that none can be sent for.
    - A fine gray ash settles on the washing, and people brush it off gently.
    - The ruler’s kitchen buys no meat, and serves it daily.
    - Everyone over sixty was invited to a banquet, three winters ago.
    - The new wall has air holes in it, and is quieter than last week.
    - People report themselves each morning, in the hope of something quick.
    - The census is taken weekly, by subtraction.
    - The guards are all orphans, and each was made to become one.
    - A cart goes round at dusk, and every door opens before it knocks.
prizes:
  - a jar of royal tears
  - the bishop’s glass eye
  - a stuffed two-headed lamb
  - the last page of a chronicle
  - a clockwork wren
  - the headsman’s wedding ring
  - a map tattooed on pigskin
  - the true yard measure
  - a bottle of comet wine
  - the queen’s wooden hand
  - a saint’s jawbone
  - the seal of a vanished guild
  - an egg that ticks
  - the traitor’s unsent letter
  - a chess king carved from ruby
  - the first coin ever minted
  - a candle that burns downward
  - the hermit’s iron shirt
  - a cradle of black oak
  - the usurper’s death mask
  - a lute strung with gold hair
  - the plague doctor’s casebook
  - a stone that sweats oil
  - the giant’s thumb ring
  - a mirror one minute slow
  - the deed to a drowned manor
  - a unicorn’s shoe
  - the jester’s skull
  - an embroidered family tree
  - the alchemist’s burnt ladle
  - a pot of everlasting yeast
  - the general’s false nose
  - a cutting of the blue rose
  - the witch’s spindle
  - a caged salamander
  - the assassin’s appointment book
  - a drinking horn with teeth
  - the coronation slipper
  - a shadow folded in a box
  - the astronomer’s brass moon
twists:
  ruin:
    - A rival party went in ((d4+1)) days ago. Their mule boy is still waiting, and will sell their map for a meal.
    - A tax collector hid ((2d6x100)) gp here and marked the way in chalk. Somebody has since added many more chalk marks.
    - An heir has arrived with a deed and a locksmith, and claims half of whatever comes out. The deed is good.
    - Whatever is carried off returns here at the new moon, with whoever holds it. One dealer has sold the same cup nine times.
    - A girl of ten has lived here unseen for a year. She knows every hiding place, and trades them for cheese.
    - Diggers have undermined the place. Any loud spell or pitched fight brings part of it down, 2 in 6, for 2d6 damage.
    - A knight lies inside, pinned by the leg and living on drips. The squire who left him is wearing his name and armor.
    - The dead here rise at dusk to search for a lost wedding ring. Whoever hands it over may keep everything else.
    - Someone is leaving food, bandages and lamp oil at the way in, along with treasure maps. Something inside pays 20 gp a visitor.
    - A scholar pays 10 gp for each inscription copied here. Read in order, they release what the place was meant to hold.
    - "Plague goods were dumped here: ((2d4x100)) gp of silks. Unless they are smoked for a day, handlers save or sicken."
    - Two gangs have chosen this place to trade a hostage for 500 gp tonight. Each will take the party for the other.
    - A dying thief swallowed a 600 gp emerald here. There are ((2d6+6)) skeletons, and some object to being searched.
    - No wound bleeds or worsens here. A duelist, run through eleven years ago, will pay 400 gp to have a surgeon brought.
    - Every flame here leans toward a buried reliquary worth ((2d4x100)) gp. Within ten feet of it, they go out.
    - A lord means to level the place in ((d6+2)) days. His engineer has already stacked the oil, and pays 100 gp for a plan.
    - The last looters fell out and trapped the place against each other. Each trap is signed; one looter’s diary lists the rest.
    - Anyone who sleeps here dreams of its last day, and sees where the silver went. Wounds taken in the dream are real.
    - A voice behind a sealed slab offers 1,000 gp for release. It has the money, and was put there for excellent reasons.
    - Coiners worked here until something interrupted. Of the ((3d6x100)) gp lying about, nine in ten are lead, and a capital crime to spend.
    - A mother comes daily to call for a son who went in on a dare. Something has learned to answer in his voice.
    - The place counts its visitors, and lets one fewer out. A chicken will do, as the neighbors could have told you.
    - An exiled queen’s papers are hidden here. Her agent bids 500 gp; the king’s bids 700, and plans to kill the bearer.
    - A painted line runs through the place, marking a truce with what lives beyond. Someone has been moving it a yard each night.
  landmark:
    - Two duelists have waited here three days for their seconds. Each privately offers 50 gp to have the thing called off with honor.
    - A peddler lies dead here beside a full pack, worth ((2d6x10)) gp. His dog lets nobody near who has not first dug a grave.
    - A bride waits here with a packed bag, ((d4+1)) days after the time agreed. Her brothers are an hour behind the party.
    - A strongbox is buried here, forty paces from a stake. The one-legged robber who paced it out will help, for half.
    - Two surveyors disagree on which lord owns this spot. Each pays 30 gp for a sworn witness; the loser’s lord bears grudges.
    - A courier’s satchel lies here, holding a pardon that must reach the nearest town within ((d3+1)) days. The courier’s tracks just stop.
    - "Smugglers leave goods here under a flat stone: ((2d4x20)) gp of saffron today. A child with a horn is watching."
    - Pilgrims are camped here, sure that the next arrival will be their prophet. They have ((3d6x10)) gp and an enemy picked out.
    - A painter needs armed figures for scale, at 5 gp each. The finished picture shows someone standing behind them.
    - An old woman has come here to die, and is bored with waiting. She trades the secrets of three families for tobacco.
    - A man is buried to the neck here, beside a sign forbidding help. He offers 200 gp, and is guilty.
    - A caravan is ((2d4)) days overdue here. The merchant waiting for it offers a tenth of the cargo for news, a third for rescue.
    - Six fresh graves lie here, and a seventh open. The gravedigger was paid in advance, and has a description of one of the party.
    - "A sword is chained up here with a note: take me and take my quarrel. It is +1; the quarrel has four brothers."
    - Whoever camps here wakes beside one extra companion, whom everybody remembers. It is helpful for ((d6)) days, then leaves with the best item.
    - A toll keeper asks 1 gp a head to look at the place. The money really does buy off something that comes at night.
    - A wizard’s luggage has arrived here without the wizard. It follows anyone who whistles, holds ((d4)) potions, and is being traced.
    - Hunters have staked out a goat here for a man-eater, and the goat has escaped. They offer 40 gp for a volunteer.
    - A ransom of ((3d6x20)) gp sits here in a basket. If the kidnappers find it gone at dusk, a miller’s boy dies.
    - A knight has vowed to fight all comers here for a year. Beat her and win a warhorse; lose and serve out her vow.
    - Coins left here overnight double, up to 10 gp. A patient swindler does it by hand, and is waiting for a large deposit.
    - A ghost here asks everyone the date, then runs off shouting a warning. Followed for a mile, it leads to ((2d6x50)) gp and bones.
    - Refugees have halted here around a broken axle. One is a duchess, worth 300 gp to pursuers; the others know, and have not told.
    - An astronomer calculates that a star will fall here in ((d4)) nights. It is worth 800 gp, and she is out by fifty feet.
    - A sealed jar is half buried here, labeled in six languages with the word no. A collector would give 250 gp for it, unopened.
    - "An oath sworn here binds: the breaker loses a finger a day. A three-fingered man has come to beg release from somebody."
    - Two families have come to bury their dead in the same lucky spot. Both are hiring pallbearers, armed, at 10 gp.
    - An army cached ((4d6x10)) rations here. One sentry remains, unpaid for years, who will obey anybody with a sufficiently good hat.
    - A baby lies here in a basket, with 100 gp and a tiny pair of horns. Two very different search parties are closing in.
    - A hermit here will identify any magic item for a day’s chores, and afterward sells the news of who has it.
    - Players are rehearsing here, one villain short. The part pays 15 gp, and closely libels the nearest ruler, who will be attending.
    - A wounded ogre has crawled here with a knight’s lance through it. It offers its hoard’s location; the knight wants the lance back.
    - A ring of salt has been poured here around a pleasant young man. He asks for nothing. It looks like rain.
    - Prisoners on a chain sit here around their dead guard. They have the key, and cannot agree about unlocking the one on the end.
    - A midnight market meets here monthly, next in ((2d6)) days. It sells potions for memories, and does not give change.
    - A saddled horse waits here each dawn. It carries any rider to the spot where its master was murdered, and then to the murderer.
    - A prospector has salted the ground with 30 gp of gold dust, and asks 200 for the claim. Unknown to anyone, it is rich.
    - Travelers leave letters here in a crock, with 2 gp each for carriage. One is addressed to a party member, in their own writing.
    - A bounty hunter and her captive are both down with fever here. Each claims to be the hunter. The reward is 150 gp.
    - A lost child here knows the way home perfectly well. Home burned down eighty years ago, and the family silver is in the well.
    - Beasts will not fight within a bowshot of this place. A trapper has sat here nine days, and so has the bear.
    - "Someone has laid a fire here, with a pot, dry blankets and a note: replace what you use. Those who don’t are visited."
    - A stranger here plays dice for years of life, paying 100 gp a year lost. He looks about nine, and cheats on a 6.
    - A royal hawk is tangled here, just out of reach. Returning it earns 200 gp; being found with it costs a hand.
    - Spells cast here go off again by themselves a day later. Yesterday somebody had to use a fireball, at about this hour.
    - "A tinker has died here, willing her cart to whoever finishes her round: ((d4+2)) deliveries, the last to a troll."
    - Recruiters are giving away beer here, with a coin at the bottom of each mug. Whoever touches the coin has enlisted.
    - A sleepwalker has buried his ((2d6x40)) gp savings somewhere here. He offers a fifth to be followed tonight, and fights in his sleep.
  settlement:
    - The well is returning everything ever dropped in it, latest first. Someone important offers 200 gp to stop it before it reaches last spring.
    - A stranger died at the inn, leaving 900 gp to whoever killed him. Eleven people have confessed, and the real killer is keeping quiet.
    - A party much like this one passed through last week, using their names, and left debts of ((2d6x20)) gp and a fiancé.
    - The granary is full of sand under a foot of wheat. The keeper has ((2d6)) days until it is opened, and 300 gp.
    - Each night one more door is marked with chalk, and that household leaves without a word. Tonight it is the inn’s.
    - Bandits come for their yearly tribute in ((d6+1)) days. This time the people have spent it on weapons, and need showing which end.
    - A painter’s portraits here each show the sitter’s worst deed in the background. The ruler’s is unveiled tomorrow; she offers 200 gp for rescue.
    - The local healer’s cures all work, by passing the ailment to someone in the next settlement. A deputation from there has arrived, with torches.
    - Tomorrow a stranger is crowned for the feast, and obeyed in everything until dusk. The crown also answers for the year’s unsolved crimes.
    - Everyone here shares in a buried hoard, last survivor to take all. There were forty in spring; the remaining ((2d6+3)) are hiring bodyguards.
    - The dogs all left on Sunday, and sit in a ring a mile out, facing in. They back off a little farther daily.
    - The watch has arrested a bear for murder; the trial is tomorrow. Its keeper offers 60 gp for the man with the clawed glove.
    - A cellar has collapsed into a furnished tunnel, with a spyhole under every house. The notebooks found there are being auctioned tonight.
    - A retired monster lives here, and is well liked. A famous hero arrives in ((d4)) days; the neighbors offer 150 gp for a diversion.
    - The ruler’s double has been doing the job for a month, better. The original, locked in a shed, offers 500 gp through a knothole.
    - Six houses have burned, each after refusing to sell. The buyer is hiring guards at 5 gp; the seventh householder can offer soup.
hearsay:
  - rumor: I heard talk of [prize] when I passed that way, and I wish now that I’d asked more.
    lie: Don’t go there asking after [prize]. The last man who did was dead of a fever within the week.
    truth: He is alive and well, and spread the tale himself.
  - rumor: A dying man told me to look there for [prize]. I’ve told nobody but you and the regulars.
    lie: A dying man told me he buried a thousand in gold there, ten paces from [prize].
    truth: He buried nothing, and said it to be nursed.
  - rumor: My aunt dreamed that she saw [prize] there, and she was right about the twins.
    lie: Sleep one night near [prize] there, and you’ll dream what cards your friends will hold.
    truth: A cardsharp made that up, to explain his luck.
  - rumor: A traveler asked me the way there once, and let slip something about [prize].
    lie: Don’t bother going there for [prize]. Some foreigners got in ahead of you last month.
    truth: They lost their way, and never arrived.
  - rumor: The tax assessor writes down everything. Under that place he has [prize], and a question mark.
    lie: The crown wants [prize] from there, as evidence in a trial, and will pay five hundred.
    truth: There is no such trial, and the crown offers nothing.
  - rumor: Our children have a skipping rhyme about [prize]. It names that place, and it’s right.
    lie: If you’re going there about [prize], it’s the custom to arrive by night, and unarmed.
    truth: There is no such custom; the speaker has never been.
  - rumor: My cellmate talked in his sleep. It was always that place, and [prize].
    lie: Don’t go there for [prize]. My cellmate made a swap years ago, and left a copy.
    truth: The cellmate was boasting, and never went near.
  - rumor: If it’s [prize] you’re after, that’s the place. What you’d want with such a thing is your affair.
    lie: I’ve never told a soul but you to look there for [prize]. That’s worth five gold.
    truth: The speaker tells every stranger.
  - rumor: My grandfather had a story about that place and [prize]. He always fell asleep before the end.
    lie: My grandfather left [prize] there, and I’m his heir. I’ll sell you my claim for twenty.
    truth: The speaker has no claim, and has sold it often.
  - rumor: The priest got [prize] into a sermon somehow, and said where. Gave very exact directions, too.
    lie: Our priest will forgive any sin at all if you bring him [prize] from there.
    truth: The priest said no such thing, and is tired of being asked.
  - rumor: My sister draws whatever travelers tell her about. For that place, she drew [prize].
    lie: There’s a wizard’s soul shut up in [prize]. Go there and say Balthus three times, and he’ll serve you.
    truth: Nobody answers. Balthus was the speaker’s dog.
  - rumor: I once set out for there to ask about [prize]. Then it came on to blow, and I turned back.
    lie: You’ll find [prize] there, locked in a two-ton iron chest. Best hire some haulers.
    truth: There is no such chest; the speaker is a hauler.
  - rumor: A peddler offered me a map to [prize]. I said, I know the way there, put that away.
    lie: Somebody moved [prize] from there last spring. For ten gold I’ll tell you where to.
    truth: Nobody did; the speaker will name any far-off place.
  - rumor: The fortune-teller says to look there for [prize]. So does the carter, and him I believe.
    lie: There’s a prophecy that whoever brings [prize] away from there will rule all this country.
    truth: The prophecy comes from a puppet play.
  - rumor: I found a scrap of paper in a secondhand coat. It had that place on it, and [prize] underlined twice.
    lie: My two cousins went there to ask about [prize], and neither has been seen since.
    truth: They quarreled on the road, and both are home.
  - rumor: My old mistress collected odd facts in a book. One was that you’d find [prize] there.
    lie: One touch of [prize] takes off warts and wrinkles. My old mistress went there yearly.
    truth: She went to meet a lover, and kept her warts.
  - rumor: The old duke’s steward knew what was where, all over the country. He put [prize] at that place.
    lie: A collector’s going there for [prize] in three days, so buy your supplies now.
    truth: No such collector is coming; the speaker sells supplies.
  - rumor: The pawnbroker hears where everything ends up. He says to try there for [prize].
    lie: A pawnbroker has a claim on [prize]. Bring that away from there, and you’ll owe forty years’ interest.
    truth: No pawnbroker has any claim.
  - rumor: A man proposed to me once, and in the same breath told me about [prize] at that place. I said no.
    lie: Going there for [prize]? Tell anyone you meet that Barnaby sent you, and you’ll have no trouble.
    truth: Barnaby’s name opens no doors anywhere.
  - rumor: A monk came through, listing things great and small for a book. He put down [prize] at that place.
    lie: Fetch [prize] from there and you’ll never go gray. I had it from a monk, and he was ninety.
    truth: The monk dyed his hair.
  - rumor: I bet a drover that he was wrong about [prize] being there. We asked around, and I had to pay.
    lie: Don’t go there for [prize]. That’s just an errand that we send apprentices on, for a joke.
    truth: The errand is a joke, but what they are sent for is there.
  - rumor: Two gentlemen argued all night in our yard about where to find [prize]. The sober one said there.
    lie: A rich lady’s sworn to marry whoever brings her [prize] from there. She picked it out of a hat.
    truth: She said it to be rid of a suitor, and has since married.
  - rumor: My great-uncle’s last words were the name of that place, and [prize]. We’d hoped for something about the will.
    lie: You’ll need a dozen diggers if you’re going there for [prize]. Hire them here.
    truth: The speaker knows nothing about it, and has twelve idle nephews.
  - rumor: A witness mentioned [prize] in court, and said where. The magistrate told her to keep to the point.
    lie: It’s a hanging matter even to ask about [prize] there. The crown has spies listening.
    truth: The crown has no such law, and no interest.
  - rumor: A drunk elf told me to look there for [prize], and next morning couldn’t think why.
    lie: An elf told me that her people want [prize] fetched from there, and they’ll pay with a wish.
    truth: She was drunk, and spoke for nobody.
  - rumor: My husband came home from a journey full of talk about that place and [prize]. Not a word about missing me.
    lie: Friends who go there together for [prize] always come to blows. Best go one at a time.
    truth: One pair did, over a card game on the road.
  - rumor: I used to run messages, and I read them all. One said that you’d find [prize] there.
    lie: The thieves’ guild has a mark on [prize]. Pay me their ten gold before you go there.
    truth: The guild has no mark, and no such collector.
  - rumor: There’s a ballad about that place, forty verses long. The only true one mentions [prize].
    lie: There’s an old law that any stranger may claim [prize], just by going there and shouting for it.
    truth: There is no such law, and shouting draws attention.
  - rumor: My lodger was always muttering about that place and [prize]. He’s gone to his sister’s, if you want the room.
    lie: My lodger’s got hold of [prize], and he’s waiting there to sell for ten gold.
    truth: He has nothing, and is not there; he skipped the rent.
  - rumor: We had a talking bird off a peddler. All it says is that place, and [prize].
    lie: A smuggler scratched a treasure map on [prize], very small. Go there and look closely.
    truth: The smuggler made that up, to get free drinks.
  - rumor: A carter who goes by there says that’s where you’d find [prize], if you had a mind to.
    lie: Take [prize] away from there, and you’ll have seven years’ bad luck, unless you buy my charm.
    truth: The speaker invented the seven years to sell charms.
  - rumor: A dwarf told me to look there for [prize]. It was the only thing he said all evening.
    lie: A thief hid a diamond under [prize], and was hanged before he could go back there.
    truth: The thief had no diamond, and hoped to buy a pardon with the tale.
  - rumor: I asked the priest where a person might find [prize], just to stump him. He named that place at once.
    lie: Only the poor can carry [prize] away from there. Give away your money first.
    truth: Money makes no difference; the speaker accepts donations.
  - rumor: Our old scout has forgotten most things, but she still says to look there for [prize].
    lie: You’ll get a terrible rash from handling [prize]. Buy my ointment before you go there.
    truth: The speaker made up the rash, and the ointment is lard.
  - rumor: An almanac I had said wind on Tuesday and [prize] at that place. Well, it blew.
    lie: You’ll only find [prize] there on the last night of the month. It’s in the almanac.
    truth: The speaker cannot read, and the almanac says no such thing.
  - rumor: My mother heard about [prize] from someone who’d been there, and she never gets a story wrong.
    lie: I knew a soldier who touched [prize] there for luck, and he was never wounded after. Leave your armor home.
    truth: The soldier spent the whole war in the kitchens.
sightings:
  - I saw [who] there at dusk, looking very much at home.
  - That’s where you’ll find [who]. I used to go every month, and now I send my brother-in-law.
  - We used to picnic there every quarter day, until [who] moved in.
  - My brother went there to look at [who], for a bet. We got the hat back.
  - You want [who]? Go there and wait. Leave your horse with me, and a note saying I can keep it.
  - A knight asked me the way to [who], and I said there. That’s four knights now.
  - I spent one night there, and woke to hear [who] not ten yards off.
  - The carters charge double to go near there, on account of [who].
  - My youngest has been visiting [who] there. I called it fibbing until I saw the drawings.
  - My dog got one sniff of [who] there, and has been under the bed ever since.
  - A peddler met [who] there last month. He’s taken the long road ever since.
  - They told us [who] was dead. Then who did I see there on Sunday, large as life?
prefixes: [Old, Little, High, Nether, Far, Great, Black, White, Lesser, Upper, Hither, Yonder, Gray, Red, Second, Last]
with-the: [Moon’s Tidewaiter, Parson of Gannet Head, Returned Prince, Last Whale, Vitrified Bride, Dowager Upstream,
  Admiral Aground, White Hart, Master of Hounds, Admiralty Oak, King Under Turf, White Bride, Abbot of Nobody,
  Khan of Mares, Exiled Slugprince, Jeweler Zombie, Long Guest]
outdoors: [Last Whale, Admiral Aground, White Hart, Master of Hounds, Admiralty Oak, Old Tally, Mother Updraft,
  White Bride, Khan of Mares, Long Red, Moon’s Tidewaiter, Grandmother Antler, Ommu the First Winter]
uniques:
  Moon’s Tidewaiter: A tall official in dripping silver, sent to collect what the sea is owed.
  Parson of Gannet Head: A huge, mild clergyman, and master of every wrecker on the coast.
  Returned Prince: A boy lost at sea, grown up below, and not quite alive.
  Last Whale: Stranded when the sea left, she has learned to swim without it.
  Vitrified Bride: A woman turned to clear glass by lightning on her wedding day.
  Dowager Upstream: An old sorceress who holds title to every spring.
  Admiral Aground: A salt-dried corpse, still commanding the fleet of a vanished sea.
  White Hart: A talking stag, and by old law the king of the forest.
  Master of Hounds: The dead king’s huntsman, ninety years in the saddle.
  Justice Holloway: A forest judge so long on the bench that he is half tree.
  Admiralty Oak: A walking oak with the navy’s mark on its bark.
  Old Tally: A nearly blind shepherd, twenty feet tall.
  Captain Underhand: A mine foreman with a candle in his hat, killed in a cave-in.
  Granny Garrow: The tiny, terrible head of a feuding clan.
  King Under Turf: A barrow king in green bronze, up to look over his lands.
  Mother Updraft: Her shadow is taken for a cloud.
  White Bride: She shows as a veiled face in the snow overhead.
  Abbot of Nobody: A hermit so holy that what he disregards is not there.
  Khan of Mares: A gray mare who speaks, and rules all wild horses.
  Long Red: He talks in a crackle, and can shrink to one coal.
  Marshal Ossory: A skeleton in a plumed hat, who commanded in the great war.
  Exiled Slugprince: A man-sized slug in tarnished regalia, deposed by his brother.
  Jeweler Zombie: A drowned craftsman who swallowed his stock to save it.
  Grandmother Antler: A talking reindeer as tall as a house, mother of all the herds.
  Ommu the First Winter: A giant of blue ice, left behind by the glaciers.
  Hrolda Bearwife: A skin-changer, trapped in her bear’s shape.
  Long Guest: A famine spirit, twelve feet tall and very thin, who comes to dinner.
chief-towns:
  - name: Mortmain
    kind: town
    drawing: town
    look: Walls built of old headstones, names outward, and a town hall with a lych-gate.
    story: The dead keep their votes, and the sextons cast them. The living have hired a medium to ask what the dead really want. Both sides pay 10 gp for graveyard escorts.
    ruler: Lord Sexton Abelard Crewe
    prize: the roll of dead voters
    rumor: My grandfather’s voted in every election there, and he’s changed his politics since the funeral.
    lie: Get yourself buried there for one night and you’re a freeman, with a pension.
    truth: Nobody is employed to dig you up.
    closer: The dead want only their headstones back. Serafina Yule must hear them say so at midnight, before witnesses. Six sextons (AC 7 [12], HD 1, hp 5, spade d6, Mv 120, Ml 8) mean to bury her first. Saving her earns 400 gp.
    sought: because a man listed in it lives here, and cannot marry until he is struck off. The sextons lend it for 50 gp. His bride, Rosalind Keech, pays 180 gp.
    abroad: "The canvassers: Four sextons (AC 7 [12], HD 1, hp 5, spade d6, Mv 120, Ml 8) are carting stolen coffins to [site], where the dead vote. A widow follows, begging help."
    gossip: The dead there walk along the town wall at night, feeling the stones with their fingers, each looking for a name.
    inn: "The Silent Majority: beds 5 sp; half the chairs are reserved for the dead, and their beer goes down by morning"
    people:
      - {name: Serafina Yule, trade: medium, manner: pauses to let unseen people finish, wants: "an honest sexton brought to witness her midnight sitting, for 40 gp; the only honest one is Barnard Ashlock, who dreads the answer"}
      - {name: Barnard Ashlock, trade: under-sexton, manner: raises his hat to every wall, wants: "the medium sent away unhurt, since returning the headstones would leave the town without walls; pays 120 gp"}
      - {name: Ketty Oram, trade: laundress, manner: carries charcoal and paper, wants: "her mother’s headstone found, for 12 gp; the dead woman claws at it nightly, in the north wall"}
    goods:
      - {name: sexton’s probe, gp: 4, use: Finds graves and hollows six feet down.}
      - {name: coffin bell, gp: 10, use: Rings when a corpse within 30 feet moves.}
      - {name: headstone chip, gp: 3, use: As a sling stone; harms ghosts.}
      - {name: rapping slate, gp: 30, use: "One corpse answers one question, yes or no."}
      - {name: black rosette, gp: 8, use: Skeletons and zombies attack the wearer last.}
    hirelings:
      - {trade: graveyard escort, gp: 3, note: Never checks morale against the undead.}
      - {trade: epitaph cutter, gp: 2, note: Reads any worn inscription by touch.}
    amid: "Every measure against the trouble is voted down by the graveyard, and each new funeral adds to its majority."
    ruling: "Says “we” for himself and the graveyard together. If the dead speak before witnesses, he will obey them, walls or no walls."
  - name: Leaguer
    kind: town
    drawing: town
    look: Battered walls, ringed by siege tents so old that they have chimneys and window boxes.
    story: The town has been besieged for ninety years, and so pays no tax. Young officers on both sides want a real battle. Their mothers pay saboteurs 50 gp to prevent one.
    ruler: Governor Maurelle Tace
    prize: the unsigned surrender
    rumor: That town’s under siege, so go between noon and two, when both sides have lunch.
    lie: That town’s starving, and will give a ruby for a ham if you can run the lines.
    truth: The besiegers run its groceries.
    closer: Leonie Brassard’s son has restrung a catapult, to start the battle in a week. Six cadets (AC 6 [13], HD 1, hp 5, sword d8, Mv 120, Ml 7) guard it. Wrecking it keeps the peace. If the siege ends, the town owes ninety years’ tax.
    sought: because a merchant here supplies both armies, and is ruined if that paper is ever signed. The governor keeps it under her teapot. The merchant, Gaspard Fulwood, pays 350 gp.
    abroad: "The reinforcements: Twelve eager recruits, with real arrows, ask the way to the siege of [site]. A woman behind them holds up 50 gp, and shakes her head."
    gossip: Somebody’s put new rope on one of the catapults there. It’s the young captain, and his mother’s beside herself.
    inn: "The Sally Port: beds 6 sp; it has a door on each side of the wall, and both armies sing there nightly"
    people:
      - {name: Leonie Brassard, trade: captain’s mother, manner: knits in both armies’ colors, wants: "her son kept from the catapult for one night, unhurt and unshamed; pays 50 gp, and says that he cannot resist a war story"}
      - {name: Captain Achille Brassard, trade: officer of the garrison, manner: fingers an unscratched breastplate, wants: "veterans to teach his cadets real fighting, for 100 gp; a true account of it would change his mind"}
      - {name: Umberto Finn, trade: hereditary sapper, manner: blinks in daylight, wants: "his mushroom tunnel cleared of whatever eats the crop, for 20 gp; two lovers do, under the catapult"}
    goods:
      - {name: flag of truce, gp: 5, use: Soldiers hold fire for a round on seeing it.}
      - {name: cork catapult stone, gp: 4, use: Looks like granite; floats one armored person.}
      - {name: folding scaling ladder, gp: 12, use: Twenty feet long; packs to five.}
      - {name: sapper’s drum and peas, gp: 6, use: Shows movement beyond a wall or floor.}
      - {name: bladder of false blood, gp: 1, use: "Foes believe the wearer slain, 4 in 6."}
    hirelings:
      - {trade: third-generation besieger, gp: 2, note: Makes any camp dry and comfortable; has never fought.}
      - {trade: wall archer, gp: 3, note: "Can miss by exactly an inch, every time."}
    amid: "Carts, herds and field hands pass through the lines daily. The besiegers share the trouble, and the battle is put off until it is over. Count the week from then."
    ruling: "Pours tea for both armies’ colonels every afternoon. Should one shot land, she will swear that it was a falling chimney."
  - name: Overtop
    kind: town
    drawing: town
    look: Thin stone towers crowd inside the walls, all in scaffolding, and none quite upright.
    story: Whoever owns the tallest tower governs, and the towers are measured in ((2d6+6)) days. The bankers lead the masons by a yard, and both are hiring saboteurs.
    ruler: Podesta Livia Strozzo
    prize: the official plumb line
    rumor: Highest roof rules in that town. Wear a helmet, for politics comes down in lumps.
    lie: Any stranger who flies a kite above those towers is lord of the place by law.
    truth: That was tried; the archers are now ready.
    closer: Orsina Baldo has found that the bankers’ tower will fall on the foundling home if raised another yard. Its plans are upstairs, behind four guards (AC 5 [14], HD 1, hp 5, crossbow d6, Mv 90, Ml 8). Publishing them disqualifies the tower, and earns 300 gp.
    sought: because it hangs crooked beside anything about to fall, and would prove a stubborn man’s roof here unsafe. The measurer lends it for 60 gp. The man’s wife, Agatha Rimmer, pays 240 gp.
    abroad: "The spire: Eight oxen haul a gilded spike twenty feet long toward [site]. The carter offers 40 gp for guards. A man behind a bush offers 80 gp for a broken axle."
    gossip: The swifts have all left the bankers’ tower there, and the foundling home is right underneath.
    inn: "The Ground Floor: cellar beds 8 sp, attics 1 sp; a lookout on the roof shouts when anything is coming down"
    people:
      - {name: Orsina Baldo, trade: master mason, manner: glances upward between sentences, wants: "the foundlings moved, though their matron is in the bankers’ pay and bars the door; pays 60 gp"}
      - {name: Cosimo Verrazz, trade: banker, manner: stands on the higher step, wants: "the masons’ crane rope cut, for 200 gp; he thinks the talk of cracks is a trick, and sleeps in his tower"}
      - {name: Pia Tredici, trade: hod carrier, manner: leans slightly to the left, wants: "her father fetched from a tower whose stair fell last week, for 15 gp; it is a ninety-foot climb"}
    goods:
      - {name: quilted street helmet, gp: 8, use: Halves damage from falling stones.}
      - {name: steeplejack’s irons, gp: 15, use: "Anyone climbs masonry, 4 in 6."}
      - {name: mortar rot, gp: 20, use: Loosens a yard of wall overnight.}
      - {name: glass telltale, gp: 2, use: "Glued over a crack, snaps a round before collapse."}
      - {name: block and tackle, gp: 10, use: One person lifts as much as four.}
    hirelings:
      - {trade: scaffolder, gp: 3, note: Bridges a twenty-foot gap in three turns.}
      - {trade: measurer’s boy, gp: 1, note: Judges any height or distance to the foot.}
    amid: "Ordinary houses huddle between the towers, and bear the worst of the trouble. Building and measuring are put off until it is over; count the days from then. Each great family promises a cure."
    ruling: "Hoarse from giving orders down twelve flights of stairs. Only the plans themselves will make her disqualify the bankers’ tower."
  - name: Glove Fair
    kind: town
    drawing: town
    look: An unwalled town of booths grown into houses, around a pole with a glove on it.
    story: The glove signals a fair, and while it hangs nobody can be arrested. It has hung forty years. Fugitives guard the pole; their victims are hiring climbers to fetch the glove down.
    ruler: Fairmaster Jolyon Pargeter
    prize: the other glove
    rumor: I bought a pie there from the man who burned my village. He gave me the right change.
    lie: There’s no law at that fair at all. Take what you like off the stalls.
    truth: Nobody is arrested; thieves are dealt with on the spot.
    closer: The glove hangs by three threads, and will fall within a month. Twelve fugitives (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 9) guard the greased pole. Hanging its twin would renew the peace, but the fairmaster wants 400 gp for it. He wears it, except when shaking on a bargain.
    sought: because two families here are at feud, and would talk under a glove of truce. The fairmaster wants 400 gp for it. A neighbor, Clement Ashwick, pays 550 gp.
    abroad: "The head start: A man offers 100 gp for escort to [site]. Three brothers (AC 7 [12], HD 1, hp 5, ax d6, Mv 120, Ml 9) follow, carrying their sister’s shawl."
    gossip: That glove’s hanging by three threads. The old murderers there go gray whenever the wind gets up.
    inn: "The Safe Conduct: booths 7 sp; hunters and hunted share one long table, and all knives are chained to it"
    people:
      - {name: Marguerite Oss, trade: widow, manner: sits facing one pie stall all day, wants: "the glove brought down, so that the pieman who burned her village can hang; pays 350 gp"}
      - {name: Col Hatherley, trade: toy seller, manner: keeps a branded hand in his apron, wants: "the twin glove stolen and hung, since two hundred runaway serfs would be seized along with the killers; they pay 250 gp"}
      - {name: Fen Zabrisk, trade: rope dancer, manner: stands on one leg, wants: "someone to ask outside whether she is still wanted, for 20 gp; told of her pardon, she will walk a rope to the glove"}
    goods:
      - {name: dead man’s papers, gp: 25, use: A new name; doubted 1 in 6.}
      - {name: tub of pole grease, gp: 2, use: Makes ten feet of wall or floor impassable.}
      - {name: book of wanted faces, gp: 15, use: "Names any bandit chief and the bounty, 3 in 6."}
      - {name: brand salve, gp: 10, use: Hides a scar or tattoo for a week.}
      - {name: manacle shim, gp: 5, use: "Hidden in the cheek, opens irons in a turn."}
    hirelings:
      - {trade: retired highwayman, gp: 4, note: Spots ambushes 4 in 6; has 100 gp on his head.}
      - {trade: tired thief-taker, gp: 3, note: "Tracks anyone, and takes prisoners alive."}
    amid: "With the law idle, mobs deal with whoever is blamed for the trouble. The glove holds until the trouble ends; count the month from then."
    ruling: "Haggles over everything but the spare glove, whose price is his passage abroad. He is wanted in three countries himself."
    formerly:
      - "Nobody can be arrested until the fair’s glove comes down, and it has hung forty years. Fugitives guard the pole; their victims are hiring climbers."
  - name: Meanwhile
    kind: town
    drawing: town
    look: A much-patched stockade, where every house has its furniture packed and a wagon outside.
    story: Exiles have spent a century saving 9,000 gp to retake their city, not knowing that it is now a lake. The old want spears; the young want drains.
    ruler: Acting Regent Casmira Dole
    prize: the lost city’s door keys
    rumor: Those people are only stopping there until they can go home. My great-grandmother sold them the tent pegs.
    lie: Sign on with those exiles and you’ll get a palace in their city, which is barely guarded.
    truth: It has been under a lake for sixty years.
    closer: Scout Ilario Vesk saw the lake thirty years ago and kept silent, like each scout before him. A vote on spears is due. Proof of the lake would free the fund for drains, and he pays 300 gp to whoever breaks the news gently.
    sought: because a diver here, Nerys Callandry, has found a drowned city, far away, with every door locked. The exiles yield the keys only on proof that it is theirs. She has such proof, and pays 200 gp.
    abroad: "The recruiter: An old woman in her grandmother’s armor offers deeds to marble houses, for swords pledged to [site]. A party member knows her city as a good place to fish."
    gossip: Every scout they send home from there comes back quiet, and never eats fish again.
    inn: "The Overnight: beds 4 sp, by the night only; each evening the company names the old city’s streets, in order, from memory"
    people:
      - {name: Ilario Vesk, trade: scout, manner: changes the subject when home is mentioned, wants: "his own mother told before the regent is; his proof is a street sign crusted with mussels, and he adds 20 gp"}
      - {name: Marshal Zenobia Karr, trade: drillmaster, manner: wears a door key like a medal, wants: "officers for the march home, at 50 gp a month; she (AC 5 [14], HD 4, hp 18, spear d6, Mv 120, Ml 10) will duel anyone who says that it cannot be done"}
      - {name: Teo Lazarin, trade: carter’s son, manner: has soil under his nails, wants: "a drain dug by night, against the law on settling, for 8 gp; it uncovers a dead scout’s map of a lake"}
    goods:
      - {name: folding bedstead, gp: 12, use: Sleep in the wild heals as at an inn.}
      - {name: invasion biscuit, gp: 2, use: A week’s food; never spoils.}
      - {name: pot garden, gp: 6, use: Rides on a mule; one fresh meal weekly.}
      - {name: heirloom spear, gp: 15, use: Sharpened for a century; +1 damage in its first fight.}
      - {name: street stilts, gp: 3, use: Cross three feet of water or filth dry.}
    hirelings:
      - {trade: lifelong packer, gp: 2, note: Fits a quarter more into any load.}
      - {trade: hereditary harbor pilot, gp: 1, note: Knows boats perfectly; has never seen one.}
    amid: "For all their packing, these exiles have dug wells, sown fields and buried parents here. The vote on spears waits until the trouble is over."
    ruling: "Governs from a packing crate, in her traveling cloak. Her vote goes to spears unless somebody puts proof in her hand."
  - name: Tiptoe
    kind: town
    drawing: town
    look: Stone walls, straw-laid streets and muffled bells. A thread of smoke rises from the square.
    story: A dragon sleeps in the marketplace. Pickers grow rich on its shed scales. The smiths, who are forbidden to hammer, are raising 2,000 gp to have it killed.
    ruler: Silentiary Orsolya Venn
    prize: the dragon’s loose tooth
    rumor: You’re fined for sneezing there, and when you see what’s in the square you’ll pay gladly.
    lie: That dragon died years ago. The townsfolk only whisper to keep the visitors coming.
    truth: It has 11 HD, and sleeps more lightly each year.
    closer: The dragon (AC 0 [19], HD 11*, hp 50, bite 3d8 or fire 6d6, Mv 90 fly 240, Ml 10) is waking from toothache. Nives Calloway can numb its jaw. Drawing the tooth takes 30 total Strength, and buys fifty years’ sleep. Any noise wakes the dragon, 2 in 6.
    sought: because a rich drover here, Magnus Hedditch, dreads wolves, and a dragon’s tooth on a pole keeps off all wild beasts. Drawing it takes 30 total Strength. He pays 600 gp.
    abroad: "The exile: A young mother walks the road with a colicky baby, banished from [site] until it stops crying. She offers a dragon scale (30 gp) for a night’s protection."
    gossip: The dragon there has one cheek swelled up like a haystack, and it’s started whimpering in its sleep.
    inn: "The Felt Slipper: quilted rooms 8 sp; orders are given in signs, and snorers are woken and walked outside the walls"
    people:
      - {name: Nives Calloway, trade: scale picker, manner: has no eyebrows, wants: "three strong, quiet people for the tooth, and six smiths (AC 8 [11], HD 1, hp 5, hammer d6, Mv 120, Ml 7) kept off meanwhile; the pickers pay 500 gp"}
      - {name: Brogan Stithy, trade: smith, manner: hammers the air with an empty fist, wants: "the dragon killed in its sleep, before it wakes among children; has 1,400 of the 2,000 gp so far"}
      - {name: Lisle Pomeroy, trade: bell ringer, manner: mouths words without sound, wants: "a rooster caught before dawn, for 25 gp; it escaped a smuggler, and is roosting behind the dragon’s ear"}
    goods:
      - {name: shed scale, gp: 30, use: "On a shield, +2 to saves against fire."}
      - {name: armor muffling, gp: 12, use: Mail makes no noise; lasts a month.}
      - {name: sneeze stopper, gp: 1, use: Halts a cough or sneeze for an hour.}
      - {name: primer of hand talk, gp: 5, use: Fifty silent signs; learned in a day.}
      - {name: jar of dragon smoke, gp: 20, use: Animals that smell it check morale.}
    hirelings:
      - {trade: apprentice picker, gp: 4, note: "Takes things from sleepers unnoticed, 5 in 6."}
      - {trade: idle smith, gp: 2, note: Mends armor overnight; hits things with great joy.}
    amid: "Anything loud that comes of the trouble happens in the outer streets, behind hung mattresses. None of it has yet reached the dragon’s ears."
    ruling: "Writes her orders on your palm with one finger. No blade goes near the dragon while she rules, but pincers may."
  - name: Vizard
    kind: town
    drawing: town
    look: Plaster faces hang over every gate and gable, and nobody shows a real one.
    story: Whoever wears a citizen’s mask has that citizen’s office, house and spouse. Rebels called the Barefaced have stolen three masks, and need wearers. The Maskers’ Guild wants them back.
    ruler: Duchess Alabaster IX
    prize: the hangman’s spare mask
    rumor: The judge there has been the same for two hundred years, though he’s a foot shorter since Tuesday.
    lie: The people there have no faces under their masks, and they’ll have yours off while you sleep.
    truth: They have ordinary faces, rather pale.
    closer: The stolen masks are the jailer’s, a judge’s and a baker’s. Their owners, now nobody, are starving in an alley. Rebel Corisande Mayhew needs them worn for one day, to free nine people jailed for showing a face. The true jailer trades the jail’s password, “Plaster,” for bread. Corisande pays 300 gp. The guild pays 200 gp for their return.
    sought: because a woman here, Judit Sarvay, has won the right to hang her son’s killer, and cannot do it barefaced. The hangman rents it for 40 gp. She pays 160 gp.
    abroad: "Nobody: A man with a dead-white face hides it in his hands. He has come begging from [site], where his judge’s mask was stolen. He promises any one verdict for its return."
    gossip: The baker’s wife there knows perfectly well that her husband’s gone. She leaves bread in an alley every night, for nobody.
    inn: "The Plain Face: beds 6 sp, with a blank visitor’s mask; guests who mix them up get each other’s rooms and bills"
    people:
      - {name: Corisande Mayhew, trade: mask polisher, manner: has a suntanned chin, wants: "three strangers to be jailer, judge and baker for a day, and cart nine prisoners out under the loaves; pays 300 gp"}
      - {name: Warden Pasquale Imre, trade: guild masker, manner: tilts a smiling mask to frown, wants: "three stolen masks back before their owners starve, and no questions asked; pays 200 gp"}
      - {name: Fiammetta Dorsey, trade: lace maker, manner: wears a mask too large for her, wants: "one look at her husband’s face, for 20 gp; he is one of the nine, jailed for trying to show it to her"}
    goods:
      - {name: blank mask, gp: 5, use: +2 to saves against gazes.}
      - {name: portrait mask, gp: 40, use: "Passes for one chosen person, by torchlight."}
      - {name: voice reed, gp: 8, use: Makes any voice unrecognizable.}
      - {name: backward face, gp: 6, use: Worn behind the head; beasts never pounce from there.}
      - {name: quick plaster, gp: 2, use: Copies a key or sets a bone in a turn.}
    hirelings:
      - {trade: understudy, gp: 3, note: Copies anyone’s walk and voice after an hour.}
      - {trade: unmasked citizen, gp: 1, note: "Reads lies from posture, 4 in 6; cannot hide a feeling."}
    amid: "Whoever suffers by the trouble must paint a tear on their mask. Some would steal a luckier neighbor’s mask."
    ruling: "Changes height daily, for three sisters share the one mask. Two back the guild; the third would hear the rebels."
  - name: Corbel
    kind: town
    drawing: town
    look: Every wall, tower and gable is crowded with gargoyles, whose heads turn as you pass.
    story: The gargoyles enforce the laws carved on the gate, all three centuries old. Reformers want someone to climb up with a chisel. The shopkeepers, who are never robbed, want the laws left alone.
    ruler: Portreeve Anketil Shaw
    prize: the master carver’s mallet
    rumor: You can leave your purse in the street there, but wear pointed shoes and you’ll be put on a roof.
    lie: The gargoyles there are only stone, and every one has rubies for eyes.
    truth: They have 4 HD, and the red is natural.
    closer: The gargoyles (AC 5 [14], HD 4*, hp 18, claws 2d4, Mv 90 fly 150, Ml 11) come in pairs, and strand offenders on roofs. Common weapons cannot hurt them. One law bans foreign children, and Annika Drewe hides eleven. Only the carver’s mallet, which the portreeve keeps, can erase that law. The gargoyles would punish its theft, but no law forbids swapping it.
    sought: because a trader here owns a statue that walks, and one tap of its maker’s mallet would still it. The portreeve lends it against a hostage. The trader, Anton Bellairs, pays 280 gp.
    abroad: "Hot pursuit: A gargoyle (AC 5 [14], HD 4*, hp 18, claws 2d4, Mv 90 fly 150, Ml 11) from [site] is carrying off a boy for whistling. He screams for help."
    gossip: The ladder keeper there lives alone, and buys bread for twelve. She never opens her shutters.
    inn: "The Low Ceiling: beds 5 sp; the landlord checks each guest’s shoes, hat and buttons against a list before they go out"
    people:
      - {name: Annika Drewe, trade: ladder keeper, manner: speaks with her back to the roofs, wants: "the mallet stolen and the ninth law cut away, sixty feet up, so that eleven children can see daylight; pays 350 gp"}
      - {name: Jerome Tallis, trade: goldsmith, manner: leaves his wares lying on the sill, wants: "the gate guarded from chisels, since one slip could spoil the law on theft; pays 10 gp a night"}
      - {name: Wilfreda Cobb, trade: pie seller, manner: wears square-sawn shoes, wants: "her husband fetched off the temple roof, for 15 gp; he will be put straight back unless he removes his yellow hat"}
    goods:
      - {name: rooftop kit, gp: 6, use: "Fifty feet of silk cord, worn as a belt."}
      - {name: gargoyle’s shed claw, gp: 25, use: A dagger that harms creatures of stone.}
      - {name: stone-gray cloak, gp: 15, use: "Keeping still, pass for a carving, 4 in 6."}
      - {name: pocket grotesque, gp: 35, use: Shrieks if a stranger opens the pack.}
      - {name: pigeon bait, gp: 1, use: Any gargoyle retreats from the flock for a turn.}
    hirelings:
      - {trade: roof rescuer, gp: 3, note: Climbs as a thief; can carry someone down.}
      - {trade: law guide, gp: 2, note: Reads antique script; tells statues from monsters.}
    amid: "No law on the gate foresaw the trouble, so the gargoyles ignore all that comes of it, and still punish whistling."
    ruling: "Recites the gate’s laws under his breath before doing anything. “One slip of the chisel could legalize murder,” he tells reformers."
afloat:
  - "The tow: A huge pike-jawed fish (AC 6 [13], HD 6, hp 27, bite 2d6, Mv 180, Ml 8) swallows the anchor and runs. Cut the rope, or be dragged twelve miles and fight it."
  - "False distress: A woman waves from a swamped skiff. Five raiders (AC 7 [12], HD 1, hp 4, knife d4, Mv 120, Ml 7) cling to its far side. She shakes her head very slightly."
  - "The old crew: Four drowned rowers (AC 8 [11], HD 2, hp 9, grip d6, Mv 60, Ml 12) climb aboard for their old seats. Allowed to, they row until dusk, then take one passenger down."
  - "Borers: The planks tick, and six arm-long worms (AC 8 [11], HD ½, hp 2, bite d3, Mv 30, Ml 12) push through. Each one killed leaves a hole; three unplugged holes sink the boat."
  - "The toll galley: Ten pirates (AC 7 [12], HD 1, hp 4, ax d6, Mv 120, Ml 7) demand 10 gp a head, or one rower. Their galley is faster, but cannot cross a nearby shoal."
  - "The floating nest: Three eggs, worth 60 gp each, lie on a raft of driftwood. The mother (AC 6 [13], HD 4, hp 18, beak d10, Mv 60 fly 240, Ml 10) surfaces in d4 rounds."
  - "The second shadow: A serpent (AC 5 [14], HD 7, hp 31, bite 2d6, Mv 150, Ml 8) is courting the boat, and rolls it over in a turn. Striking the mast makes it lose interest."
  - "The known voice: A swimmer (AC 7 [12], HD 3, hp 13, claws d6, Mv 150, Ml 7) calls for help in the voice of someone’s dead friend. Whoever reaches out saves or is pulled under."
  - "The lost net: A drifting net (AC 8 [11], HD 4, hp 18, strangling d6, Mv 30, Ml 12) creeps up the oars, still fishing. Only blades hurt it. Its skeletons wear 140 gp in rings."
  - "The boatmen’s price: Far from land, both hired hands (AC 8 [11], HD 2, hp 9, gaff d6, Mv 120, Ml 7) ask 50 gp more. One holds the drain plug, and both swim well."
  - "Leapers: Eight spear-nosed fish (AC 7 [12], HD ½, hp 3, stab d6, Mv 180, Ml 6) hurl themselves at anything that shines. Cover all metal, or fight; each is two days’ food."
  - "The quiet barge: A grain barge drifts, with 200 gp in its cabin. Three of its crew (AC 7 [12], HD 2, hp 9, bite d6, Mv 90, Ml 9) wait below, having eaten the others."
  - "The hand: A weedy giant (AC 5 [14], HD 8, hp 36, fist 2d8, Mv 90, Ml 8) stands on the bottom and holds the keel. He wants a song new to him, or a passenger."
  - "The chained chest: A buoy marks a smugglers’ chest of 250 gp, three turns’ hauling away. Six owners (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 8) arrive in d6 turns."
  - "The stowaways: Twelve swimming rats (AC 8 [11], HD ½, hp 2, bite d3, Mv 120, Ml 9) swarm up the rudder from some wreck. Throw them three days’ food on a plank, or fight."
  - "Black squall: A dark line races over the water. Run before it and end twelve miles off course, or hold on and capsize, 2 in 6. Throwing half the baggage overboard makes that 1 in 6."
  - "Fog: Nothing shows beyond the oars. Anchor and lose a day, or steer for a distant bell. It is a landing on 4 in 6, and otherwise a warning on the rocks."
  - "Dead calm: The water is so clear that a wreck shows forty feet down, spilling silver cups. Each dive brings up one, worth 30 gp; the diver saves or takes d6."
  - "The waterspout: It wanders across the bow, raining fish. Keep clear and lose half a day, or pass close and gather a week’s food, losing the mast on 2 in 6."
  - "The funeral boat: A dead woman drifts by on a pyre that has gone out, wearing 180 gp in amber. Whoever relights it has fair winds for a month. Whoever robs her has none."
  - "The shop: A family lives on a raft, with hens, and sells any common gear at double price. For 5 gp, the grandmother foretells three days’ weather without error."
  - "The castaway: A man on a hatch cover offers 100 gp for passage, and keeps his ankle irons covered. A prison boat, an hour behind, offers 60 gp. He stole a sheep."
  - "The birth: A fisherman hails the boat; his wife is in labor, and their oars are gone. A tow to land costs half a day. They name the child for a rescuer, and owe lodging forever."
  - "The stars below: The water darkens, and shows strange constellations, even at noon. A spell caster who watches for an hour regains one spell, but saves or slips over the side."
  - "The stair: Stone steps rise from deep water to a door with nothing behind it. Whoever knocks is handed a 100 gp pearl by a wet hand, and asked to return it doubled within a year."
  - "The race: Six rowers in a wedding boat bet 40 gp that they can reach the next buoy first. Each side rolls d6, adding 1 for every rower with Strength 15 or more."
  - "The bottle: It holds 10 gp and a note from a girl marooned on a rock, half a day off course. She is still alive on 4 in 6, and her father pays 300 gp."
  - "The swimming horse: A saddled warhorse swims in tired circles, miles from land. Towing it halves the boat’s speed for a day. It is worth 200 gp, and will never leave its rescuer."
  - "Mast fire: Cold blue flame gathers on the rigging. Caught in a jar, it lights 30 feet for a month. The climber is struck by lightning on 1 in 6, for 3d6."
  - "The vigil: An old man rows in circles where his son drowned, sounding with a line. He gives his boat, worth 80 gp, to anyone who will dive thirty feet and bring up the bones."
  - "The warm islet: The boatmen land on a mossy hump to cook. It is a turtle (AC 2 [17], HD 8, hp 38, bite 3d6, Mv 30 swim 90, Ml 7), which dives d4 rounds after the fire is lit, and bites swimmers."
  - "The lantern: A lamp bobs ahead, as if on a moored boat. It dangles from a gaping fish (AC 7 [12], HD 5, hp 23, bite 2d6, Mv 90, Ml 7). Cut off, the lamp shines for a year."
  - "The shell cracker: A huge gull (AC 7 [12], HD 4, hp 17, dropped rock 2d6, Mv 30 fly 240, Ml 7) takes the boat for a mussel. It has three rocks to try. A sail spread over everyone puzzles it away."
  - "The lone wave: One wave (AC 7 [12], HD 5*, hp 22, slap d8, Mv 180, Ml 10) follows against the wind, and each hit washes someone overboard. Only magic hurts it, but a flask of oil lays it flat."
  - "The figurehead: A wooden woman (AC 5 [14], HD 4, hp 19, fist d8, Mv 60, Ml 12) climbs the bow and steers for the rocks that sank her ship. Told that her crew reached land, she lets go."
  - "Heavy oars: The rowing slows. Seven leeches as long as a leg (AC 9 [10], HD 1*, hp 4, suck d4 a round, Mv 30, Ml 10) are inching up the oars. Salt or flame drops them off."
  - "The reflections: In still water, the party’s images stop copying them. One (AC 7 [12], HD 2, hp 9, cold grip d6, Mv 120, Ml 12) climbs out for each person who leans over to look. Splashing destroys any not yet out."
  - "The harpooner: A half-blind woman (AC 7 [12], HD 4, hp 18, harpoon d10, Mv 120, Ml 11) rows up, taking the boat for the beast that ate her sons. She stops only if she hears singing."
  - "Gossamer: Threads drift down the wind and catch on the mast. Five cat-sized spiders (AC 7 [12], HD 1*, hp 4, bite d4 and save or sleep a turn, Mv 120, Ml 7) slide down them. Their silk is worth 50 gp."
  - "The fouled anchor: It comes up hooked in the chains of a dead mutineer (AC 5 [14], HD 4, hp 18, chain d8, Mv 60, Ml 12). He attacks whoever gives an order. His fetters are silver, and worth 90 gp."
  - "The anglers: A purse of 30 gp floats by, on a line that leads down. Whoever grabs it saves or is hooked, and reeled under by two scaly fishermen (AC 6 [13], HD 3, hp 13, club d6, Mv 120, Ml 6)."
  - "The calf: A bleeding, long-necked calf hides under the boat from a black eel (AC 6 [13], HD 5, hp 24, bite d12, Mv 150, Ml 8). If the calf lives, its mother tows the party twelve miles."
  - "The rudder thieves: Six big otters (AC 6 [13], HD 1, hp 5, bite d4, Mv 180, Ml 6) unship the rudder and play with it, while the boat drifts toward rocks. They trade it for anything that rattles."
  - "The floating coffin: A voice inside offers 200 gp to be let out. It is a blood drinker (AC 5 [14], HD 5, hp 22, bite d8, Mv 120, Ml 9), who pays, and feeds at nightfall. Water burns him for d6."
  - "The glass bell: A clear jelly as wide as a barn (AC 9 [10], HD 6*, hp 25, sting d4 and save or go limp a turn, Mv 30, Ml 12) rises all around. It notices only splashing. Drifting clear takes an hour."
  - "The old border: A bronze archer (AC 2 [17], HD 5, hp 24, arrow d10, Mv 0, Ml 12) stands on a pillar, and shoots at boats that show no flag. Any rag will do. His eyes are opals, worth 80 gp each."
  - "The yellow flag: Nine fevered boatmen (AC 9 [10], HD 1*, hp 3, boat hook d4, Mv 90, Ml 10), turned away from every landing, try to board. Whoever touches one saves or is sick for a week. Fresh food stops them."
  - "The offering: A boy in garlands is tied to a raft. The horned newt that he is meant for (AC 5 [14], HD 6, hp 26, bite 2d6, Mv 120, Ml 8) comes in a turn. If cheated and left alive, it visits his village."
  - "House hunting: An upturned hull crawls over a shoal on a crab’s legs. The crab (AC 3 [16], HD 5, hp 22, claw d10, Mv 60, Ml 8) has outgrown it, and begins tipping the party out of theirs. Once it leaves the old hull, it is hit at +6."
  - "The washtub: A hag (AC 6 [13], HD 4*, hp 17, paddle d8, Mv 90 swim 120, Ml 8) sculls alongside, scrubbing a shirt just like someone’s. Each time that she wrings it, that person takes d4. She sells it for a tooth."
  - "The tired bear: A bear (AC 6 [13], HD 4, hp 19, claws d10, Mv 120, Ml 9), escaped from a showman’s ship, hauls itself over the stern. It mauls anyone who resists. Left alone, it sleeps until land."
  - "Between enemies: Two armed boats close from either side, and each takes the party for spies. Six soldiers (AC 5 [14], HD 1, hp 5, crossbow d6, Mv 90, Ml 8) row over from the nearer one, with a noose ready."
  - "Smoke on the water: The smoke is a swarm of biting midges (AC 7 [12], HD 4*, hp 16, bites 1 a round to all aboard, Mv fly 90, Ml 11). Only fire hurts it. It leaves after a turn if everyone lies covered."
  - "The boatman’s secret: One hired hand begs to be tied to the mast, and will not say why. In an hour he is a pike-headed thing (AC 5 [14], HD 4, hp 18, bite d10, Mv 120, Ml 10), until dawn. Ropes hold on 4 in 6."
  - "Kites: Four goblins (AC 7 [12], HD ½, hp 2, hooked pole d6, Mv 90, Ml 6) swoop on kites, flown from a distant barge. Each hit snatches a pack or hat. Cutting a string sends its rider over the horizon."
  - "The spare sail: A fine white sail floats by, free for the taking. It is a flat, living thing (AC 8 [11], HD 4, hp 17, smothering d8, Mv 30 fly 120, Ml 8). Hoisted and fed meat daily, it doubles the boat’s speed."
  - "The collector: Gray arms (AC 7 [12], HD 6, hp 28, squeeze d8, Mv 90, Ml 7) feel their way aboard, and take one thing from each person. They fight only if refused. They leave a drowned man’s ring, worth 70 gp."
  - "The bad luck: Eight starving fishermen (AC 8 [11], HD 1, hp 4, gaff d6, Mv 120, Ml 8) have caught nothing since the party came, and mean to drown the tallest. A ducking will do, if anyone thinks to offer it."
  - "The pilot: A dripping man (AC 6 [13], HD 3, hp 14, chill touch d8, Mv 120, Ml 12) is at the tiller, and nobody saw him board. He steers truly, but fights anyone who speaks to him or tries to land before dark."
  - "The log raft: Runaway timber jams around the boat. Three of the logs are lizards (AC 5 [14], HD 3, hp 13, bite d8, Mv 90, Ml 7), and wait for someone to step out and push. Real logs do not steam at one end."
  - "The burning boat: A blazing hulk turns to follow the party. The fire itself (AC 6 [13], HD 4, hp 18, scorch d8, Mv 90, Ml 12) needs new wood, and can leap 20 feet. A bucketful does it d8. The hulk sinks in a turn."
  - "The slaver: Five guards (AC 6 [13], HD 1, hp 5, whip d4 or sword d8, Mv 120, Ml 7) invite the party aboard for drugged wine. A rower mouths “Don’t.” Thrown any blade, the twenty rowers rise."
  - "The swan knight: An armored man (AC 3 [16], HD 4, hp 20, lance d10, Mv 90, Ml 10), in a skiff drawn by swans, charges every boat for a joust. Beaten, he gives up a 120 gp chain, if someone pulls him out in time."
  - "The meadow: Flowering weed closes around the hull, and four stalks (AC 8 [11], HD 2, hp 8, thorns d6, Mv 0, Ml 12) reach for throats. Cutting a way out takes six rounds. The flowers shut, and let go, at dusk."
  - "The playmates: Five drowned children (AC 8 [11], HD 1, hp 4, tug d4, Mv 120, Ml 8) rock the boat, laughing, and capsize it in six rounds. They scatter if someone calls them to bed in a parent’s voice."
  - "The whirlpool: The boat begins to circle. Rowers with 40 total Strength pull clear. Otherwise all take d6, and the boat is spat out an hour later, 2d6 miles away and without oars."
  - "Boiling water: Bubbles rise ahead, among dead birds. Going around costs half a day. Everyone who crosses saves or faints for an hour, and any open flame explodes for 2d6."
  - "New land: A black island has risen overnight, still steaming, with fish flapping on it. The first person to plant a flag owns it, and a lord would pay 200 gp. It sinks in d6 weeks."
  - "The roofs: A drowned village passes below, with smoke rising from one chimney in bubbles. A basket lowered there with bread in it comes up, once, holding a healing potion."
  - "The pillar saint: A hermit on a lone rock has not heard a voice in nine years. For an hour’s news, she blesses the boat, which will survive the next thing that would sink it."
  - "The weary flock: Hundreds of small birds settle on the boat until it barely floats. Bail all day and let them rest, and they lead the way to the nearest land. Driven off, they drown."
  - "The cradle: A baby floats by in a tarred basket, asleep, with half a gold coin at her neck. A great fish has been nudging her along. It looks at the party, and sinks away."
  - "The cheeses: Twelve waxed cheeses bob in a line, each a week’s food or 5 gp. The line leads to a merchant on a sinking barge, who is throwing out the rest and screaming for help."
  - "The lovers: Two runaways in a stolen dinghy beg someone to marry them, since any captain may. Their fathers are a mile behind. A wedding earns a 40 gp bracelet, and two families’ anger."
  - "The mapmaker: A woman in a skiff has run out of line over a hole with no bottom. For 100 feet of rope she gives a chart that saves half a day on every crossing. Something keeps the rope."
  - "The town in the sky: The nearest settlement hangs upside down above the horizon, very large and clear. Anyone who watches for a turn sees one thing that is being done there in secret."
  - "The sprung plank: Water wells up between someone’s feet. Bailing keeps two people busy until land. Mending it takes a cloak, some grease and a swimmer, who saves or takes d4 from the hull."
  - "The lamp tender: The keeper of a beacon rock waves a shirt. He has broken his leg, and grain barges are due tonight. Tending his lamp until dawn earns 100 gp from the captains."
  - "The long swimmer: A greased woman is swimming across for a wager, and her escort has deserted. She must not touch the boat. Keeping beside her costs a day, and earns half of her 160 gp."
  - "The singing: A slow song comes up through the planks, from something very large. Everyone who lies still and listens for an hour heals d6. The boatmen weep, and refuse that day’s pay."
  - "The empty twin: A boat drifts by with the same name and patches as this one, and copies of the party’s packs, rotten with age. It has a hole in the bow. Doubling the party’s own planks there averts their next wreck."
  - "The exile: A deposed queen lives at anchor, forbidden to touch any shore. She gives a 150 gp earring for a potful of earth, and asks what people say of her."
  - "The silver run: Fish crowd so thickly that an oar stands upright. An hour’s scooping gives two weeks’ food. A second hour gives as much again, and swamps the boat on 3 in 6."
  - "The wizard’s buoy: A sign on a buoy says “Do not pull the chain.” Each pull turns the wind a quarter of the way around, for a day. The third pull brings a gale, and the buoy sinks."
  - "The offered sword: An arm holds a sword out of the water, and has done so for so long that birds nest on it. The sword is +1. Whoever takes it is asked to bring it back in a month, or drown."
  - "The players: A theater barge has lost its villain overboard, and performs for moored boats within the hour. A stand-in earns 30 gp, and is hissed at every landing for a year."
  - "The searchers: Twenty boats row abreast, dragging hooks for a lost ferry. Joining them costs a day. On 2 in 6, it is the party that hears knocking from an upturned hull, with five alive inside."
  - "The floating orchard: A piece of some far shore drifts past, with one tree, a gate and a tethered goat. The tree bears six fruits, each of which heals d4. The goat is desperate for company."
  - "The lodestone: Every iron thing aboard slides to one side, and the nails begin to squeak. A black rock lies half a mile off. Row away now, or lose the boat there among wrecks that hold 220 gp."
  - "Hail: Stones like eggs begin to fall. Anyone without a shield or helmet overhead takes d6, and the sail is shredded unless lowered at once. One hailstone holds a tiny silver key, worth 10 gp."
  - "The night of lamps: Thousands of paper lamps drift out from land, each bearing a dead person’s name. One names someone that a character has lost. Lifted out, it answers one question, and goes dark."
  - "The dry road: The water parts across the bow, and a procession of robed people walks through on the bottom. The boat must wait an hour. A leap down does 3d6, but the walkers cure any curse."
  - "The carrier pigeon: A spent bird drops into someone’s lap. Its message names the night when the nearest village will be raided, and the watchman who has been bribed. The village pays 100 gp to know."
  - "The diver: A leather hose runs down from an anchored boat, where a man lies dead at the bellows. The signal rope is jerking. Pump at once and haul, and his daughter comes up, and gives 70 gp."
  - "The unseen shoal: A boatman swears that there are rocks ahead, though the water looks deep. He is right, and they are clear as glass. Hitting one holes the boat. Three loose shards are worth 40 gp each."
  - "The apprentice wind: A small breeze with a child’s voice asks to try pushing. Praised, it adds twelve miles to the day. Scolded, it fetches its mother, and the boat is weatherbound for two days."
  - "The feud aboard: The two boatmen discover that they are courting the same widow, and each rows his own way. The boat circles until someone judges between them. The loser quits at the next shore."
  - "The seam: A straight line divides green water from black. The boatmen pour out a drink before crossing it, and ask everyone to do so. Whoever refuses is sick for a day, at −2 to hit."
  - "The last voyage: A dying shipwright has set out alone in her finest boat. She asks for company until sunset. Whoever stays inherits the boat, worth 300 gp, and must sink her body in deep water."
  - "The fallen star: Something hisses into the water nearby, and floats, too hot to touch for an hour. A smith would pay 250 gp for it. It gains ten pounds every hour that it is out of the water."
