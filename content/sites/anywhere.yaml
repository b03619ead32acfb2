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
  - name: Castle Wager
    drawing: keep
    dungeon: keep
    look: A keep painted half red, half white, and gutted by fire on both sides.
    story: Two lords diced for this castle, and the last die rolled down a drain. By law, whoever finds the die and calls its face before looking owns the land.
    prize: the lost ivory die
    rumor: Find one die in those cellars and you’re a baron. My lawyer says it would stand.
    lie: The stakes are still on the table there, ten thousand in gold, and nobody dares touch them.
    truth: The servants took the stakes that same night.
  - name: Saint Anyone’s
    drawing: chapel
    dungeon: temple
    look: A roofless chapel with an empty niche, about your size, above the altar.
    story: The saint walked out. Whoever stands in her niche in the vaults hears every local prayer and can heal d6 three times, but must grant one that week or turn to plaster.
    prize: the saint’s tin halo
    rumor: A tinker stood over the altar there for a joke, and came down knowing what we’d all prayed for.
    lie: Stand in the niche there and you’re a saint for life, with nothing to do for it.
    truth: Grant a prayer within the week, or turn to plaster.
  - name: The Nursery
    drawing: tomb
    dungeon: crypt
    look: A marble tomb with a door three feet high. Toys are heaped against it.
    story: "A king of six was buried with his whole court. The doors below open only to those playing by his rules: hopping, hiding, forfeits."
    prize: the boy king’s hobbyhorse
    rumor: A robber got out of that tomb alive by hopping. The ones who ran are still there.
    lie: It’s only a child’s grave. There’s not a trap in it, and the toys are solid gold.
    truth: Every door is trapped, and the toys are wood.
  - name: Gallowglass Pit
    drawing: mine
    dungeon: mine
    look: A winding wheel over a shaft, and a heap of broken swords for spoil.
    story: The miners struck a seam of finished swords, which got better with depth. At the ninth level there were hands on the hilts, and the hands pulled back.
    prize: a half-grown sword
    rumor: They dug swords out of that pit ready made. Mine still has a bit of root on it.
    lie: The seam’s still rich down there, and the deep blades slide out as easy as carrots.
    truth: Something is holding the deep ones by the hilt.
  - name: The Long Yawn
    drawing: cave
    dungeon: cave
    look: A wide cave mouth, littered with boots set neatly in pairs.
    story: Anyone inside saves vs. spells each hour or dozes for a year, unaging. Thirty armed sleepers lie here, and wake if robbed. Their families pay 50 gp a head.
    prize: the first sleeper’s nightcap
    rumor: My father went into that cave at twenty. If you see him, he’s the one who looks like my son.
    lie: Everyone who went into that cave is dead, so whatever’s in their pockets is yours.
    truth: They are asleep, armed, and wake if robbed.
  - name: Dunning Hall
    drawing: house
    dungeon: wizard
    look: A manor with every door and window bricked up, and smoke in one chimney.
    story: A conjurer hides here from a devil he owes. Whoever carries anything out inherits the debt, and must pay ((2d6x100)) gp or a soul within the year.
    prize: the conjurer’s signed bond
    rumor: A very civil gentleman waits outside that house, with a paper. He was there in my grandmother’s day.
    lie: The owner of that house died without a debt or an heir, so help yourself.
    truth: Looters inherit what he owed a devil.
  - name: The Grudge Mill
    drawing: mill
    dungeon: mine
    look: A black treadmill house, its great wheel turning with nobody in it.
    story: Convicts once trod this wheel to pump out the mine. Speak a hated name to it, and that person treads it nightly in dreams, never healing, until the wheel breaks.
    prize: the overseer’s whistle
    rumor: I told that wheel my landlord’s name. He’s lost thirty pounds and his calves are enormous.
    lie: Say your own name to the wheel there and you’ll never be tired again.
    truth: You tread it every night until the wheel is broken.
  - name: Triumph Gate
    drawing: gate
    dungeon: keep
    look: A fortified gate with no wall on either side, shut and heavily barred.
    story: A besieged city folded itself into its own gatehouse, where each room is a shrunken street. If the gate’s bar is lifted, the city unfolds and crushes all within a mile.
    prize: the key of the city
    rumor: Put your ear to that gate and you’ll hear a whole market day going on inside the wood.
    lie: Just lift the bar on that gate, and a grateful city will give you your weight in gold.
    truth: The city unfolds on top of whoever lifts it.
  - name: Kneeling Tyrant
    drawing: statue
    dungeon: crypt
    look: A stone king sixty feet high, on his knees, with a door in his chest.
    story: A tyrant’s victims lie under this statue, which their families carved to show him begging. Whoever forgives him aloud gets his treasury key, and the families’ curse.
    prize: the tyrant’s iron heart
    rumor: That big statue whispers please all night. My people go once a year to tell it no.
    lie: Forgive that old stone king out loud, and you’ll get his treasure and everybody’s blessing.
    truth: The key is real; so is the curse of nine hundred families.
landmarks:
  - name: The Hiring Stone
    drawing: stones
    look: A row of tall stones, the first worn with handprints at every height.
    story: Lay a hand and 10 gp on the first stone, and a dead laborer serves you until dawn. Keep the laborer past sunrise and you take its place.
    prize: the foreman’s notched stick
    rumor: My uncle got his whole barn raised in a night by hands he hired there. Cold hands.
    lie: The help you hire at those stones will stay as long as you like, no extra charge.
    truth: Keep one past sunrise and you change places.
  - name: The Key Tree
    drawing: tree
    look: A dead tree hung with thousands of keys, audible a mile off.
    story: Hang up a key and take another, which fits the next lock you try, 2 in 6. The key that you left finds its way to a thief.
    prize: a key of blue glass
    rumor: I swapped my door key there for one that opened a strongbox. Came home to bare walls.
    lie: Every key on that tree opens a treasure, and you can take them by the fistful.
    truth: Only a swapped key works, and only 2 in 6.
  - name: Tomorrow’s Well
    drawing: well
    look: A whitewashed wellhead under a tall sweep, with two buckets, one always wet.
    story: Shout down a question, and your own voice answers from tomorrow, in three words. Silence means that your present plan will kill you.
    prize: the wet bucket
    rumor: I called down that well and heard myself say, not the fish. I should have listened.
    lie: Drop your purse down that well today and you’ll draw up two tomorrow.
    truth: Tomorrow you draw up the same one, wet.
  - name: The Spare Gibbet
    drawing: gibbet
    look: A new iron cage on a high post, with a cushion in it.
    story: "Each night spent in the cage pays for one past crime: witnesses forget it and warrants fade. At dawn, 1 in 6, the door sticks shut for a week."
    prize: a blank pardon
    rumor: A horse thief slept in that cage, and next day the owner couldn’t think why he was angry.
    lie: Sit in that cage first and you can do any murder you like afterward, paid for.
    truth: It pays only for crimes already done.
  - name: Quitter’s Cairn
    drawing: cairn
    look: A cairn as high as a church, stuck all over with rusty swords.
    story: Adventurers leave their gear here when they retire. One piece in six is +1. Whoever takes any dreams nightly of the room that made its owner quit.
    prize: a hero’s last map
    rumor: I got this sword off that heap. I only wish I could stop dreaming about that door.
    lie: Those swords mark heroes’ graves, and there’s gold buried under every one.
    truth: Their owners are alive, and keep bees.
  - name: The Blunt Needle
    drawing: obelisk
    look: A black obelisk, boasting on all four sides, with one name chiseled out.
    story: "The obelisk lists a conqueror’s deeds. Carve your name in the gap, and everyone believes that they were yours: +2 to reactions. So do the conquered nations’ assassins."
    prize: the mason’s last chisel
    rumor: Our pigman cut his name on that pillar, and for one week I’d have followed him anywhere. Lovely funeral.
    lie: Cut your name on that pillar, and you’ll inherit an empire, treasury and all.
    truth: You inherit its fame and its enemies.
  - name: Elsewise Arch
    drawing: arch
    look: A lone stone arch. The weather seen through it is slightly different.
    story: Walk through naming one regret, and it never happened. The GM also undoes one good thing in your past. The arch works once for each person.
    prize: a ring from a marriage undone
    rumor: I went through that arch to be rid of something. I’m told I used to have a brother.
    lie: Go through that arch as often as you like, and mend your whole life for nothing.
    truth: It works once, and takes something dear.
  - name: Dame Pointer
    drawing: statue
    look: A bronze woman on a column, one arm out, swiveling with a screech.
    story: She points to the largest sum of gold within six miles. Robbers keep a lookout posted, and note when she starts following a traveler.
    prize: the statue’s bronze thimble
    rumor: That statue points at gold. She followed a beggar all one afternoon, and was he ever surprised to be searched.
    lie: Dig where that statue points. It’s a dragon’s hoard, and she’s never once moved off it.
    truth: She points at any gold, probably yours.
  - name: The Thief’s Lamp
    drawing: shrine
    look: A tall, doorless shrine, heaped with unguarded silver, where one lamp burns.
    story: "The god of thieves blesses whoever steals silver here unseen by companions: the next lock opens at a touch. A thief who is spotted clinks loudly for a week."
    prize: the god’s left glove
    rumor: It’s the one shrine where they want you to rob the plate. Just don’t let your friends see.
    lie: The silver at that shrine is free to all. March up together and fill your sacks.
    truth: Anyone seen taking it clinks for a week.
  - name: The Fallen Angel
    drawing: bones
    look: A winged skeleton ninety feet long, face down at the end of a furrow.
    story: Its fist is shut on an undelivered letter, and takes 40 total Strength to open. Whoever reads the letter cannot lie or sleep until it is delivered to a certain swineherd.
    prize: a feather of white brass
    rumor: There’s a letter in that dead thing’s fist. You can see the corner, and the seal still shines.
    lie: The scroll in that great skeleton’s hand grants a wish to the first who reads it.
    truth: It is an errand, and allows no sleep.
settlements:
  - name: Candlemarket
    kind: town
    drawing: town
    look: Steep roofs, shutters closed all day, and streets ablaze with stalls at midnight.
    story: The town keeps night hours to oblige its founder, a vampire. He takes a pint of blood from each house yearly, and now asks for quarts.
    ruler: Provost Ilsabet Crake
    prize: the founder’s pillow of earth
    rumor: They trade all night there and sleep all day, and everybody wears a scarf.
    lie: They’re all vampires in that town, down to the babies. There’s a bounty on every head.
    truth: There is one; the rest are only tired.
  - name: Threegates
    kind: town
    drawing: town
    look: A walled town with four gates, one of them never mentioned.
    story: Whoever leaves by the fourth gate is forgotten by the whole town. The treasurer used it on Tuesday, and nobody can explain the empty vault.
    ruler: Burgrave Tancred Moll
    prize: a portrait of nobody known
    rumor: Their treasury’s bare, and they can’t recall ever having had a treasurer. There’s a reward for any idea.
    lie: Walk out the spare gate there and every debt and warrant you have, anywhere, is gone.
    truth: Only that town forgets you, friends included.
  - name: Proxy
    kind: town
    drawing: town
    look: Fencing schools, surgeons’ signs, and a sanded ring before the courthouse.
    story: All lawsuits are fought by hired strangers, at 100 gp a bout. An orphan’s farm is up tomorrow; the other side has retained an ogre.
    ruler: Justiciar Wenna Harbottle
    prize: the champion’s dented belt
    rumor: Any stranger with a sword can practice law there, and it’s a hundred a case.
    lie: The court fights there are all for show. Take the fee, fall over, go to lunch.
    truth: They are fought until a limb comes off.
  - name: Little Mercy
    kind: village
    drawing: village
    look: Neat cottages around a green, on which stands a very large, very new cage.
    story: They have caught a young giant, and are selling looks at 1 sp. He is four years old. His mother is ((d6+1)) days away, calling.
    ruler: Reeve Osbert Tulley
    prize: a rattle made from a barrel
    rumor: They’ve a giant in a cage there, nine feet tall. Funny, he’s only got two teeth, and he cries.
    lie: The giant they’ve caged there is the last of his kind, so there’s nobody to object.
    truth: His mother has 12 HD.
  - name: Heirloom
    kind: village
    drawing: farm
    look: Fat barns and thin people, with a sword hung over every cradle.
    story: A prophecy says that a child born here will kill the king. He has sent assassins, his enemies have sent tutors, and all are posing as farmhands.
    ruler: Goodwife Marl Ottery
    prize: the midwife’s birth list
    rumor: That place has forty new farmhands, and not one knows which end of a cow gets up first.
    lie: The lost heir to the throne lives there, and the king will pay a fortune for a kind word.
    truth: The king wants the child dead, and so its friends.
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
  - name: Tarry
    kind: village
    drawing: inn
    look: One enormous inn, with lean-tos built against it by guests of long standing.
    story: Nobody may leave owing, and the bill grows faster than wages. Sixty guests have dug a tunnel, and need someone to distract the bookkeeper.
    ruler: Landlord Gaspar Finch
    prize: the great slate of debts
    rumor: My brother stopped there for one night, nine years ago. Pay as you go, and ask what the candle costs.
    lie: They never ask for a penny at that inn. Order whatever you like.
    truth: They ask when you leave, with interest.
  - name: Pilgrim’s Halt
    kind: village
    drawing: camp
    look: Patched tents with vegetable gardens, all pitched facing the same way.
    story: Thirty years ago a prophet told these pilgrims to wait here, and went ahead. A swindler has come in the prophet’s sandals, and is collecting the fare to paradise.
    ruler: Elder Junia Thrale
    prize: the prophet’s true staff
    rumor: Their holy man’s come back after thirty years, and he’s younger than when he left.
    lie: Fifty gold buys a place in paradise there. The wagons leave on the new moon.
    truth: One wagon leaves, with the money.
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
  - name: Oathkeep
    kind: castle
    drawing: tower
    look: A gaunt tower hung with shields, all but seven turned face to the wall.
    story: Seven old knights swore to fight a giant that returns every forty years. It is due in ((2d6)) days. They will knight anyone who stays.
    ruler: Dame Hawise of the Seven
    prize: the giant’s milk tooth
    rumor: They’ll make a knight of anybody there, horse and all. You only have to stay the month.
    lie: The giant those old knights are waiting for died years ago. Take the title and the free dinners.
    truth: It is alive, 12 HD, and punctual.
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
    wants: a loaf taken to a prisoner, for 15 gp; it weighs nine pounds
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
    wants: an escort to pull one stone from the ruler’s wall; behind it are 200 gp and a colleague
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
    wants: someone else to walk the back lane at two, and say if they see it too; pays 8 gp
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
  - {trade: sole survivor, gp: 2, note: Of five expeditions. Always knows the way out.}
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
  - rumor: I saw [prize] there with my own eyes, and I’d have had it if I’d been braver.
    lie: They keep [prize] there, and whoever touches it drops dead before the week’s out.
    truth: It is harmless; a rival seeker spread the tale.
  - rumor: A dying man told me to look there for [prize]. I’ve told nobody but you and the regulars.
    lie: A dying man told me [prize] is there, with a thousand in gold packed round it.
    truth: It is there; the gold is not.
  - rumor: My aunt dreamed that she saw [prize] there, and she was right about the twins.
    lie: Sleep one night near [prize] there, and you’ll dream where gold is buried.
    truth: It brings no such dreams.
  - rumor: Three people have asked me the way there this month, and each let slip about [prize].
    lie: Don’t bother going there for [prize]. Some foreigners carted it off last month.
    truth: They set out, but never arrived.
  - rumor: "It’s in the old tax rolls, plain as day: [prize], at that very place."
    lie: The crown will pay five thousand to whoever fetches [prize] from there, no questions asked.
    truth: No such reward was ever offered.
  - rumor: Our children have a skipping rhyme about [prize]. It names that place, and it’s right.
    lie: You’ll only get near [prize] there if you go by night, and unarmed.
    truth: Robbers made that up.
  - rumor: My cellmate got five years for trying to steal [prize] from there. Still says it can be done.
    lie: Somebody swapped [prize] for a fake years ago. What’s there now is worthless.
    truth: It is genuine; the speaker hopes to get it cheap.
  - rumor: If it’s [prize] you’re after, that’s the place. Mind, I never said it would be easy.
    lie: Nobody else knows that [prize] is there, so you can take your time.
    truth: The speaker has also told ((d4+2)) rivals.
  - rumor: My grandfather saw [prize] there as a boy, and bored us with it until he died.
    lie: My grandfather left [prize] there, so it’s mine, and I’ll sell you the rights for twenty.
    truth: The speaker has no claim, and has sold it often.
  - rumor: The priest preached against going there after [prize]. Gave very exact directions, too.
    lie: No unholy thing can come near whoever holds [prize]. Fetch it from there and fear nothing.
    truth: The undead take no notice of it.
  - rumor: A wizard paid my sister ten gold just to go there and sketch [prize].
    lie: There’s a wizard’s soul shut up in [prize]. Go there and smash it, and he’ll serve you.
    truth: Smashing it only ruins its value.
  - rumor: I got within a yard of [prize] there once. Then somebody coughed, and I lost my nerve.
    lie: You’ll find [prize] there, locked in a two-ton iron chest. Best hire some oxen.
    truth: There is no such chest; the speaker rents oxen.
  - rumor: A peddler offered me a map to [prize]. I said, everyone knows it’s there, put that away.
    lie: Somebody moved [prize] from there last spring. For ten gold I’ll tell you where to.
    truth: It has not been moved.
  - rumor: The fortune-teller says [prize] is there. So does the carter, and him I believe.
    lie: Whoever brings [prize] away from there is rightful ruler of all this country.
    truth: Saying so aloud is treason, and nothing more.
  - rumor: "I found a dead man’s shopping list: rope, oil, that place, and [prize] underlined twice."
    lie: Forty have gone there after [prize] and every one was found without a head.
    truth: Two went, quarreled, and came home.
  - rumor: My old mistress wrote there every year, offering to buy [prize]. Never had an answer.
    lie: One touch of [prize] cures any sickness. Carry your dying there, and hurry.
    truth: It is no cure-all, and the journey has killed several.
  - rumor: The old duke sent a man there for [prize]. He got a good look, and came home empty-handed.
    lie: The army’s marching there for [prize] in three days, so it’s now or never.
    truth: No army is coming; the speaker sells supplies.
  - rumor: There’s a pawn ticket nailed up at home for [prize]. We traced it as far as there.
    lie: A dragon has a claim on [prize], and follows whoever takes it from there.
    truth: No dragon has ever heard of it.
  - rumor: A burglar proposed to me once, and promised me [prize] from there. I’m still waiting for both.
    lie: Going there for [prize]? Tell anyone you meet that Barnaby sent you, and you’ll have no trouble.
    truth: Barnaby owes money to everyone for miles.
  - rumor: A monk came through, listing wonders for a book. He put down [prize] at that place.
    lie: Fetch [prize] from there and you’ll never age. The last owner lived to three hundred.
    truth: Its owners age like anyone else.
  - rumor: I lost a bet that [prize] was only a story. He marched me there and showed me.
    lie: There’s no such thing as [prize]. They made it up to get visitors there.
    truth: It exists, and is there.
  - rumor: Two gentlemen fought in our yard over who’d fetch [prize] from there. Neither can walk now.
    lie: A lady’s sworn to marry whoever brings [prize] from there, and she owns nine manors.
    truth: She married years ago, and has a jealous husband.
  - rumor: "It’s carved on my great-uncle’s headstone: that place, [prize], and the word nearly."
    lie: You’ll only get at [prize] there by tunneling. Best hire a dozen diggers.
    truth: No tunnel is needed; the speaker’s sons are diggers.
  - rumor: The magistrate has traced [prize] to that place, and can’t get anyone to go and ask.
    lie: It’s a hanging matter even to ask about [prize] there. The crown has spies listening.
    truth: There is no such law, and no spies.
  - rumor: A drunk elf told me [prize] was there, and came back sober to ask me to forget it.
    lie: The elves want [prize] fetched from there, and they’ll pay with a wish.
    truth: The elves want nothing to do with it.
  - rumor: My husband went there to look at [prize], and he’s been dissatisfied with everything since.
    lie: One look at [prize] and you’ll kill your friends for it. Go there alone.
    truth: It has no such power; lone travelers are easier robbed.
  - rumor: I ran messages for a fence. Top of the wanted list was [prize], with that address.
    lie: The thieves’ guild has a mark on [prize]. Pay me their tenth before you go there.
    truth: The guild has no mark, and no such collector.
  - rumor: There’s a ballad of how [prize] came to be there. Forty verses, and the last one’s accurate.
    lie: There’s an old law that any stranger may claim [prize], just by going there and shouting for it.
    truth: There is no such law, and shouting draws attention.
  - rumor: My lodger left for there in a hurry, muttering about [prize]. You can have his room.
    lie: My lodger’s got [prize] already, and he’s waiting there to sell it for ten gold.
    truth: It is there, but he is not; he skipped the rent.
  - rumor: We had a parrot off a dead adventurer. All it says is that place, and [prize].
    lie: A smuggler scratched a treasure map on [prize], very small. Go there and look closely.
    truth: No smuggler ever marked it.
  - rumor: A carter who goes by there says [prize] hasn’t been moved in all his time.
    lie: Take [prize] away from there, and you’ll have seven years’ bad luck, unless you buy my charm.
    truth: The speaker invented the curse to sell charms.
  - rumor: A dwarf went there just to value [prize]. Came back and had to sit down.
    lie: A thief hid a diamond in [prize], and was hanged before he could go back there.
    truth: No thief did, and prying at it halves its price.
  - rumor: I confessed to coveting [prize], and the priest said, what, the one there? So do I.
    lie: A saint blessed [prize], so only the pure can carry it from there. Give away your money first.
    truth: Anyone can carry it; the speaker accepts donations.
  - rumor: Before she lost her wits, our scout swore [prize] was there. She swears it still.
    lie: You’ll find [prize] there, but it’s been smeared with poison. I can sell you the antidote.
    truth: Nobody has poisoned it; the antidote is beet juice.
  - rumor: An almanac I had said rain on Tuesday and [prize] at that place. Well, it rained.
    lie: You’ll only find [prize] there on the last night of the month. Other times it’s elsewhere.
    truth: It is always there; ambushers like an appointment.
  - rumor: My mother spent a night there as a girl, and still talks of seeing [prize].
    lie: No blade can cut whoever carries [prize]. Get it from there and leave your armor home.
    truth: Blades work as usual.
sightings:
  - I saw [who] there at dusk, looking very much at home.
  - That’s where you’ll find [who]. I used to go every month, and now I send my brother-in-law.
  - We send a present there every quarter day for [who], and so far it’s been enough.
  - My brother went there to look at [who], for a bet. We got the hat back.
  - You want [who]? Go there and wait. Leave your horse with me, and a note saying I can keep it.
  - A knight asked me the way to [who], and I said there. That’s four knights now.
  - I spent one night there, and woke to hear [who] not ten yards off.
  - The carters charge double to go near there, on account of [who].
  - My youngest has been visiting [who] there. I called it fibbing until I saw the drawings.
  - My dog got one sniff of [who] there, and has been under the bed ever since.
  - A peddler delivers there once a month, to [who]. Paid in old gold, and won’t say for what.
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
  - name: Leaguer
    kind: town
    drawing: town
    look: Battered walls, ringed by siege tents so old that they have chimneys and window boxes.
    story: The town has been besieged for ninety years, and so pays no tax. Young officers on both sides want a real battle. Their mothers pay saboteurs 50 gp to prevent one.
    ruler: Governor Maurelle Tace
    prize: the unsigned surrender
    rumor: They’re under siege there, so go between noon and two, when both sides have lunch.
    lie: That town’s starving, and will give a ruby for a ham if you can run the lines.
    truth: The besiegers run its groceries.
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
  - name: Glove Fair
    kind: town
    drawing: town
    look: An unwalled town of booths grown into houses, around a pole with a glove on it.
    story: Nobody can be arrested until the fair’s glove comes down, and it has hung forty years. Fugitives guard the pole; their victims are hiring climbers.
    ruler: Fairmaster Jolyon Pargeter
    prize: the other glove
    rumor: I bought a pie there from the man who burned my village. He gave me the right change.
    lie: There’s no law at that fair at all. Take what you like off the stalls.
    truth: Nobody is arrested; thieves are dealt with on the spot.
  - name: Meanwhile
    kind: town
    drawing: town
    look: A much-patched stockade, where every house has its furniture packed and a wagon outside.
    story: Exiles have spent a century saving 9,000 gp to retake their city, not knowing that it is now a lake. The old want spears; the young want drains.
    ruler: Acting Regent Casmira Dole
    prize: the lost city’s door keys
    rumor: They’re only stopping there until they can go home. My great-grandmother sold them the tent pegs.
    lie: Sign on with those exiles and you’ll get a palace in their city, which is barely guarded.
    truth: It has been under a lake for sixty years.
  - name: Tiptoe
    kind: town
    drawing: town
    look: Stone walls, straw-laid streets and muffled bells. A thread of smoke rises from the square.
    story: A dragon sleeps in the marketplace. Pickers grow rich on its shed scales. The smiths, who are forbidden to hammer, are raising 2,000 gp to have it killed.
    ruler: Silentiary Orsolya Venn
    prize: the dragon’s loose tooth
    rumor: They fine you for sneezing there, and when you see what’s in the square you’ll pay gladly.
    lie: That dragon died years ago. They only whisper to keep the visitors coming.
    truth: It has 11 HD, and sleeps more lightly each year.
  - name: Vizard
    kind: town
    drawing: town
    look: Plaster faces hang over every gate and gable, and nobody shows a real one.
    story: Whoever wears a citizen’s mask has that citizen’s office, house and spouse. Rebels called the Barefaced have stolen three masks, and need wearers. The Maskers’ Guild wants them back.
    ruler: Duchess Alabaster IX
    prize: the hangman’s spare mask
    rumor: Their judge has been the same for two hundred years, though he’s a foot shorter since Tuesday.
    lie: They’ve no faces under the masks there, and they’ll have yours off while you sleep.
    truth: They have ordinary faces, rather pale.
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
