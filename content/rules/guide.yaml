format: 1
# How a gazetteer opens. A line is used only if the realm has all that its slots name:
# [realm] [miles] across, [land] [places], its chief [town] with that town's [ruler] [cruelty] [inn],
# a [person] there and their [trade], the troubled [ruin] with the [way] to it and its [prize],
# the nearest [landmark], the [village] nearest the ruin, how many [dead] walk, and one [victim].
mottoes:
  - "[places], and very little time"
  - "[miles] miles of [land], none of it safe"
  - Its roads, its ruins and its restless dead
  - A guide for those who have been advised not to go
  - With a true account of what is wrong there
  - Where to sleep, whom to fear, and what is buried
  - "[land], with [dead] hauntings at no extra charge"
  - Surveyed in haste, by a party since missing
lands:
  - Only habit holds together the [miles] miles of [land] that make up [realm]. This book knows of [places]. Every road worth the name ends at [town], and the trouble lies [way] of it.
  - From [landmark], a traveler sees only [land], and might think [realm] peaceful. A closer look finds [places], and something the matter at each. Start at [town]. The trouble lies [way] of it.
  - The tax rolls of [realm] list [places], spread over [miles] miles of [land]. The collectors set out from [town] in pairs, and lately will not go near [ruin], [way].
  - A rider with a good horse and no curiosity might cross [realm] unharmed. That means [miles] miles of [land], with [places] to be curious about. The trouble lies [way] of [town].
  - Children in [town] are taught the [places] of [realm], and which to run from. The rest is [land]. The lesson on [ruin], [way], has lately been made longer.
  - Nobody has ever properly surveyed [realm], but the usual guess is [miles] miles of [land].
# Each must be true of a merciful ruler and of a monstrous one, and [dead] counts the whole realm's.
rulers:
  - "[ruler], known for [cruelty] justice, has answered the crisis with a proclamation. Of the realm’s executed, [dead] still walk, and one of them, [victim], has been seen reading it."
  - "Do not look to [ruler], whose rule is [cruelty] and whose guards are all on night duty. Across the realm, [dead] of the executed will not lie down, and [victim] keeps calling."
  - "[ruler] has been [cruelty] for years, and is puzzled that this time it has not helped. The realm’s courts have [dead] hauntings to show for their work, beginning with [victim]."
  - The council has met eleven times, and agrees only that [ruler] is [cruelty]. Most of each meeting goes on complaints about [victim], one of [dead] executed people who still walk the realm.
  - "[ruler] sent the best people available, then the next best, and now has only you. The ruler is said to be [cruelty]. For a second opinion ask [victim], one of the realm’s [dead] walking dead."
hooks:
  - "The bill: The party wakes at [inn] owing ((2d6x10)) gp for a night that none of them recalls. The house will tear it up for a guest’s strongbox, last seen on a mule bound for [ruin]."
  - "The pardon: They are in the cells of [town], on a charge that is partly true. [ruler] will trade a pardon for [prize] from [ruin], and asks for one of their friends as surety."
  - "The guide: [person], the [trade], has been to [ruin] and back, and will draw the first two rooms for a fifth of the takings. The drawing is accurate, and upside down."
  - "The will: An aunt has left one of them a house in [village], provided that they sleep in it within the week. It comes with ((d4+1)) frightened lodgers and a shuttered window facing [ruin]."
  - "The escort: A surveyor pays 10 gp a day to be taken to [landmark], and then to [ruin]. She is measuring the distance between them, which she says was shorter last year."
  - "The last request: [victim], though executed, stops them in the street to hand over a key and a scrap of map. It shows [ruin]. The watch saw the whole thing."
  - "The mistake: [town] has sent for famous heroes, and the party arrives on the day they were due. There is a banquet, and ((d6x50)) gp in advance. The real ones are ((d4+2)) days behind."
  - "The wager: A drunk at [inn] bets ((d4x100)) gp that nobody can fetch [prize] from [ruin] within the week. He is good for it, and has made the same bet with a rival party."
  - "The cart: They find a carrier dead on the way to [village], his load untouched. It is rope, lamp oil and ((d6+2)) shrouds, paid for, and addressed to [ruin]."
  - "The debt: [person] once saved the life of one of the party, and is calling it in. A younger brother set off for [ruin] ((d4+1)) days ago, with a borrowed sword and a cold."
  - "The map: They won this realm’s map at cards. The loser wept with relief, and somebody has been following them ever since."
soon:
  - Carts from [village] crowd the gates of [town]. Food and beds cost double.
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
  - Something is wrong at [ruin], and everyone in [town] is hoping that someone else will see to it.
  - "[ruler] wishes it known that there is nothing the matter at [ruin], and that volunteers are wanted."
  - Come for [landmark]. Stay at [inn]. On no account ask about [ruin].
  - You will find [ruin] only [way] of [town]. Plenty have made the trip in that direction.
  - The people of [town] have a saying about [ruin], but they have stopped saying it aloud.
