format: 1
# How a gazetteer opens. A line is used only if the realm has all that its slots name:
# [realm] [miles] across, [land] [places], its chief [town] with that town's [ruler] [cruelty] [inn],
# a [person] there and their [trade], the troubled [ruin] with the [way] to it and its [prize],
# the nearest [landmark], the [village] nearest the ruin, how many [dead] walk, and one [victim].
mottoes:
  - "[places], and very little time"
  - "[miles] miles of [land], little of it safe"
  - Its roads, its ruins and its restless dead
  - A guide for those who have been advised not to go
  - With a true account of what is wrong there
  - Where to sleep, whom to fear, and what is buried
  - "[land], with [dead] hauntings at no extra charge"
  - Surveyed in haste, by a party since missing
  - Being some reasons to bring more rope
  - All the rumors, including the true ones
  - To be returned to the owner’s next of kin
  - Corrected from the reports of survivors
  - What the road signs leave out
  - A country best seen by daylight
  - Go armed, pay cash, and ask before digging
  - The last edition, unless somebody does something
lands:
  - Only habit holds together the [miles] miles of [land] that make up [realm]. This book knows of [places]. Most journeys begin at [town], and the trouble lies [way] of it.
  - From [landmark], a traveler looks out on [land], and might think [realm] peaceful. A closer look finds [places], each with a story. Start at [town]. The trouble lies [way] of it.
  - The tax rolls of [realm] list [places], spread over [miles] miles of [land]. The collectors set out from [town] in pairs, and draw straws for [ruin], [way].
  - A rider with a good horse and no curiosity might cross [realm] unharmed. That means [miles] miles of [land], with [places] to be curious about. The trouble lies [way] of [town].
  - An old skipping rhyme from [town] names the [places] of [realm], and which to run from. The rest is [land]. The rope stops at [ruin], [way].
  - Nobody has ever properly surveyed [realm], but the usual guess is [miles] miles of [land].
  - A neighboring king once thought of conquering [realm]. His spies reported [miles] miles of [land], and [places]. One went on from [town] to see [ruin], [way], and the plan was dropped.
  - Peddlers reckon [realm] at [miles] miles across, or one pair of boots. They trudge its [land] between [places], and rest at [town]. The trouble lies [way] of there.
  - People have been trying to settle the [land] of [realm] for a long time, and [places] show how it has gone. They have done best at [town], and worst at [ruin], [way].
  - Exiles from [realm] grow tearful over its [land], and can recite its [places]. Ask why they do not go home to [town], and they mention what lies [way] of it.
  - Night comes down quickly on [realm], and leaves a few small lights in [miles] miles of [land]. The brightest is [town]. Anyone awake there is probably looking toward [ruin], [way].
  - "A moneylender, offered [realm] as security, made this inventory: [land], [miles] miles, worn; [places], various. She allowed something for [town], and took it off again for [ruin], [way]."
# Each must be true of a merciful ruler and of a monstrous one, and [dead] counts the whole realm's.
# Nor may it say what the ruler knows of the trouble, or has done about it: that is the trouble's to tell.
rulers:
  - "[ruler], known for [cruelty] justice, has forbidden the dead to walk, by proclamation. Of the realm’s executed, [dead] still do, and one of them, [victim], is said to have read it."
  - "Do not count on [ruler], whose rule is [cruelty] and whose nights are broken. Across the realm, [dead] of the executed will not lie down, and [victim] is close to home."
  - "[ruler] is [cruelty] on principle, and is puzzled that it has not helped more. The realm’s courts have [dead] hauntings to show for their work, among them [victim]."
  - People in [town] agree on little, except that [ruler] is [cruelty]. Most petitions are complaints about [victim], one of [dead] executed people who still walk the realm.
  - "[ruler] has more problems than people to send, and will be glad of strangers. The ruler is said to be [cruelty]. For a second opinion ask [victim], one of the realm’s [dead] walking dead."
  - Justice under [ruler] is [cruelty], but it is not always final. The realm has [dead] executed people who consider their cases open. In [town], the one to know about is [victim].
  - "[ruler] will go down in the chronicles as [cruelty], and would like the entry to stop there. It is likely to go on to the realm’s [dead] hauntings, with a page for [victim]."
  - Visitors to [town] should learn two names. One is [ruler], who is [cruelty] and can have them arrested. The other is [victim], who was executed, and has not left.
  - "[ruler] keeps a [cruelty] court by day. After dark, [town] thinks more about [victim], and bars its doors. The realm has [dead] such dead, and each was put to death lawfully."
  - An audience with [ruler] takes a day to get, and is as [cruelty] as one has been told. Do not bring up [victim], or any of the realm’s [dead] executions that failed to take.
# A hook is complete in itself: it sends them for a slot's fact, or says where the thing is and how it ends.
hooks:
  - "The bill: The party wakes at [inn] owing ((2d6x10)) gp for a night that none of them recalls. The house will tear up the bill, and lodge them free for a month, in return for [prize] from [ruin]."
  - "The pardon: They are in the cells of [town], on a charge that is partly true. [ruler] will trade a pardon for [prize] from [ruin], and keeps one of their friends as surety."
  - "The guide: [person], the [trade], has inherited a sketch of [ruin], and asks a fifth of the takings for it. Show the players the first two rooms of the map, upside down."
  - "The will: An aunt has left one of them a house in [village], worth 400 gp, provided that the heir spends a night inside [ruin]. Her lawyer will wait outside with a lantern and the deed."
  - "The escort: A surveyor pays 10 gp a day to be taken to [landmark], and then to [ruin]. She suspects that the distance is shrinking. At the end she finds that her chain has stretched, and pays double for silence."
  - "The last request: A letter left by [victim] offers ((2d6x10)) gp to whoever clears a debt. The money is under a flat stone ten paces out from the main entrance of [ruin]. Half is owed to [person], who knows it."
  - "The mistake: [town] expects some famous heroes, and takes the party for them. There is a banquet, and ((d6x50)) gp in advance to go to [ruin]. The real ones arrive in ((d4+2)) days, and want the money."
  - "The wager: A drunk at [inn] bets ((d4x100)) gp that nobody can fetch [prize] from [ruin] within the week. He is good for it, and will be very sorry when sober."
  - "The cart: A lamed carrier offers 30 gp to finish his delivery of rope, oil and ((d6+2)) shrouds to [ruin]. The customers lie dead just outside its main entrance. The party may keep whatever the burial does not use."
  - "The debt: [person] once saved a character’s life, and now wants a runaway brother fetched from [ruin]. He is camped a mile short of it, ashamed of having run, and will come home if they say that he fought."
  - "The map: They won this realm’s map at cards, with [ruin] circled and a note that it holds [prize]. The loser follows them there, and offers 200 gp for that prize when they come out."
  - "The rubbing: A scholar at [inn] pays 60 gp for a rubbing of the mark cut beside the main entrance of [ruin], and 10 gp for each room mapped. The mark is her own grandfather’s initials."
  - "The ashes: A widow pays 80 gp to have her husband’s ashes scattered in the grandest room of [ruin], which he always meant to explore. A 50 gp ring falls out with them. She meant it as a tip."
  - "The dog: A thin hound tugs at their sleeves, and leads them to [ruin]. Its master lies dead ten paces from the main entrance, with ((3d6)) gp and a lantern. Bury him, and the dog (HD 1, d4) is theirs."
  - "The suitors: Two rivals in [town] have each sworn to bring a sweetheart [prize] from [ruin]. Each quietly offers the party 150 gp to do it. The sweetheart offers 200 gp to see that neither gets it."
  - "The dream: One character dreams nightly of [prize], and wakes facing [ruin], where it lies. The dreamer heals only half as fast until touching it. After that the dreams stop, and are missed."
  - "The underwriter: A merchant in [town] lends them 200 gp of gear for a trip to [ruin], and asks nothing back. She has insured their lives. If they return, she offers 100 gp more to try again."
  - "The forger: A craftsman in [village] has sold three copies of [prize], and the buyers are about to meet. He pays 250 gp for the real one from [ruin], so that he can at least show them something."
  - "The penance: A priest in [town] will lift one curse or forgive one crime, if they burn a candle to the stub inside [ruin]. It lasts six turns, and must be watched. The priest can tell, and keeps the bargain."
  - "The young master: A lady pays 20 gp a day to have her son (HD 1, d6) taken into [ruin] and frightened out of adventuring. He gives it up at his first wound. If he comes home unhurt, he joins the party."
  - "The strongbox: A dying thief at [inn] says that he buried a box ten paces out from the main entrance of [ruin]. It is there, with ((2d4x20)) gp and a true note: “Farther in is [prize].”"
  - "The boast: A ballad sung in [town] claims that the party has already been through [ruin], and drinks are free. The singer made it up. Unless they show [prize] within a fortnight, they get the bill."
soon:
  - Carts from [village] crowd the streets of [town]. Food and beds cost double.
  - "[ruler] calls for calm, and everyone fears the worst. Rumors now cost a bribe."
  - A preacher sets up at [landmark] and names the day. Hirelings ask for pay in advance.
  - A rival party of ((d4+2)) leaves [inn] for [ruin], better equipped and singing.
  - The rich of [town] send their silver away by night. Bandits learn of it first.
later:
  - "[village] bars its doors to strangers. Those inside will trade anything for good news."
  - "[person] is seized by a mob for having predicted it, and has three days to live."
  - One survivor of another expedition crawls into [town], and can describe one room of [ruin].
  - The watch of [town] deserts. Check for encounters in its streets as in the wild.
  - "[ruler] doubles any reward, and borrows the money from someone who should not be owed."
last:
  - "[ruler] is caught leaving in a laundry cart. Whoever speaks first to the crowd is in charge."
  - "The drink is free at [inn]. Nobody in [town] is sober, and anyone will tell any secret."
  - The realm’s [dead] walking dead leave their haunts and stand in a ring around [ruin], waiting.
  - A mob of ((4d6+20)) sets out for [ruin] with torches, and will burn it with the party inside.
  - The bells of [town] ring until the ropes break. Every hireling checks morale or goes home.
blurbs:
  - Something is wrong at [ruin], and [town] is hoping that someone else will see to it.
  - "[ruler] wishes it known that visitors to [ruin] go at their own risk, and should settle their bills first."
  - Come for [landmark]. Stay at [inn]. On no account ask about [ruin].
  - You will find [ruin] only [way] of [town]. Allow longer for the way back.
  - The people of [town] have a saying about [ruin], but they have stopped saying it aloud.
  - Somewhere in [ruin] is [prize]. That is the good news, and there is no more of it.
  - "Wanted in [town]: several persons with their own swords and no dependents. Apply at [inn]."
  - There is still time to save [town]. There was more when this book went to press.
  - They executed [victim], and that did not end the matter. Very little in [realm] stays ended.
  - You could ride straight through [realm] and never learn what is at [ruin]. But you have picked up the book now.
boats: A boat and two hands can be hired on any settled shore for 5 gp a day, and make 24 miles. On 1 in 6 a day the weather keeps it in. In the water, anyone in metal armor saves or sinks.
