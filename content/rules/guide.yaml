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
  - A journey through [land]
  - "[miles] miles of old roads and older graves"
  - Being an account of [places]
  - The roads out of [town], and where they end
  - An expedition to [ruin]
  - What lies beyond the last lit window
  - Where the dead are not yet done
  - A country of long roads and barred doors
  - Its wonders, its perils and its people
  - For those who travel after the bells have rung
  - Old gold, deep shadow and a long walk home
  - As told at the fireside of [inn]
  - A land worth saving, and how it may be lost
  - Of things lost, and those who went looking
  - The living, the dead and the miles between
  - Set down while there was still light to write by
  - In search of [prize]
  - With directions for the brave and the desperate
  - Bring your own candles, and count them
  - Drawn to scale, except for the teeth
  - Several ways to get rich, and many not to
  - The damp stains are not lakes
  - Recommended by both people who came back
  - Thick enough to stop a small arrow
  - For the traveler with nowhere better to be
  - Fine views, low rents and some screaming
  - Read the whole entry before opening the door
  - Where a shovel soon pays for itself
  - All distances are shorter when chased
  - "[miles] miles, and the mule has doubts"
  - Compiled from a safe distance
  - A walking tour, with stretches of running
  - The locals were asked, and said to go home
  - May also be used to start a fire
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
  - Wild geese cross [realm] in a morning. On foot it is [miles] miles of [land], and very quiet. Travelers gather at [town], and nobody goes alone toward [ruin], [way].
  - More people once lived in [realm]. Their hearthstones turn up all over its [land], among the [places] that still have names. Those in [town] fear what lies [way].
  - Every child in [town] is taught the way home across the [land] of [realm]. Then the child is turned to face [ruin], [way], and made to promise never to go there.
  - Fortunes lie unclaimed in [realm], scattered over [miles] miles of [land]. Buy rope and lamp oil at [town]. The talk there is all of [ruin], [way], and of [prize].
  - Dawn is the time to see [realm], when the light runs level over [miles] miles of [land]. Smoke rises from [town], and for an hour it is easy to forget [ruin], [way].
  - Each evening a horn is blown in [town], to guide in anyone still out in the [land]. It is the oldest custom in [realm]. Nobody expects an answer from [ruin], [way].
  - Help is a long time coming in [realm]. Its [places] lie scattered through [land], well out of earshot. From [town], the trouble is [way].
  - A weaver in [town] spent her life on a tapestry of [realm], with its [land] and its [places]. For [ruin], [way], she left the threads bare.
  - Pilgrims used to cross the [land] of [realm] barefoot, to see [landmark]. Few come now. Those who do stay close to [town], and pray for anyone near [ruin], [way].
  - Past the last roof of [town], a traveler is alone with the [land] of [realm], [miles] miles across. Footprints lead off toward [ruin], [way], and few lead back.
  - People leaving [realm] take a pinch of its earth to be buried with. It is hard country, [land], and well loved. Many in [town] are packing, because of [ruin], [way].
  - Here are [miles] miles of [land], holding [places]. Together they are called [realm]. News and strangers come first to [town]. The worst news comes from [ruin], [way].
  - Whoever built first in [realm] left no name. Later comers have raised [town], and learned to live on [land]. They have not learned to live with [ruin], [way].
  - Letters from [realm] used to speak of weddings, prices and the beauty of its [land]. The latest from [town] are short. They name [ruin], [way], and ask for someone to come.
  - No stranger is refused a fire in [realm], or left out in its [land] after dark. Hosts in [town] share their bread, and beg each guest to stay clear of [ruin], [way].
  - Three generations have been saying that [realm] cannot last. Yet here are its [places], and all [miles] miles of its [land]. This time the worry is [ruin], [way] of [town].
  - Two crowns have disputed [realm], each insisting that it belongs to the other. At stake are [miles] miles of [land]. Either would accept [town], if it came without [ruin], [way].
  - A poet was once hired to praise [realm]. He got forty verses out of its [land], and nine out of [town]. After a visit to [ruin], [way], he took up bees.
  - Ask directions anywhere in [realm], and be told not to start from there. Start from [town]. Around it lie miles of [land], with [places], and the trouble is [way].
  - Mules bred in [realm] fetch high prices abroad, since nothing surprises them. They will haul a load over [miles] miles of [land]. Turned toward [ruin], [way] of [town], they sit.
  - Land is cheap in [realm], and buyers have their pick of [land]. A plot in [town] costs a year’s wages. Near [ruin], [way], the seller will throw in a fast horse.
  - According to its priests, the gods made [realm] last, from leftover [land]. People have since added [town], and are proud of it. Nobody admits to [ruin], [way].
  - Physicians send patients to [realm] for the air, and prescribe long walks through its [land]. Most lodge at [town], and improve. The walk to [ruin], [way], has been discontinued.
  - The best map of [realm] is carved on a table at [inn], in [town]. It fits [miles] miles of [land] between the mugs. Drinkers keep an elbow over [ruin], [way].
  - A circus once toured the [land] of [realm], and failed, the public having seen stranger things at home. The tent is still in [town]. The competition lies [way], at [ruin].
  - Crows do well in [realm]. They have [miles] miles of [land] to look over, and [places] to perch on. They know that anyone leaving [town] for [ruin], [way], is worth following.
  - Locals will complain all night about [realm] and its [miles] miles of [land], then fight a stranger who agrees. In [town], only [ruin], [way], may be insulted freely.
  - If the old songs are right, heroes once rode all over the [land] of [realm]. They left [places], and a good deal unfinished. The largest job lies [way] of [town], at [ruin].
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
  - Someone in [town] still lays a place at supper for [victim], who was executed and cannot rest. [ruler] is called [cruelty], but no ruler’s word can undo a death.
  - The law in [town] is [ruler], and the law is [cruelty]. It has no hold on the dead. Across the realm [dead] have risen from their executions, and [victim] is the one feared here.
  - Children in [town] play at trials. One is [ruler], and must be [cruelty]. Another is [victim], who is put to death, counts to ten, and gets up to chase the rest.
  - Strangers who draw steel in [town] answer to [ruler], whose sentences are [cruelty]. Those who go out at night may answer to [victim], one of the realm’s [dead] unquiet dead.
  - Many in [town] watched [victim] die, and few will now admit to being there. The realm has [dead] such hauntings. Only the living answer to [ruler], whose justice is [cruelty].
  - Mothers in [town] call their children in early, for fear of [victim]. Guards can do little about the executed. They serve [ruler], who is [cruelty], and they keep to lighted streets.
  - A candle burns in [town] for each of the realm’s [dead] executed who cannot rest. The tallest is for [victim]. [ruler], whose rule is [cruelty], passes them on the way to court.
  - Power in [town] lies with [ruler], who has earned a name for being [cruelty]. It ends at the edge of the grave. Ever since the execution of [victim], the town has known that.
  - Before dawn, petitioners line up to see [ruler], knowing that the hearing will be [cruelty]. They stand close together. Nobody cares to be alone where [victim] might come.
  - Whoever lays [victim] to rest will never lack a bed in [town]. The realm has [dead] executed people still walking, and they care nothing that [ruler] is [cruelty].
  - No one in [town] has named a child after [victim] since the execution. The dead might come when called. [ruler] governs a tired people, who describe their ruler as [cruelty].
  - Of all the sentences of death passed in the realm, [dead] have left something walking. In [town] it is [victim]. Bring any living grievance to [ruler], who is [cruelty].
  - Old people in [town] remember [victim] alive, and find that harder than the haunting. They say little of [ruler], beyond the word “[cruelty],” and go home before the lamps are lit.
  - By the seal of [ruler], a prisoner in [town] lives or dies. That seal is put to [cruelty] use. Yet death did not hold [victim], and the realm counts [dead] such cases.
  - "“[ruler] is [cruelty],” the people of [town] tell newcomers, “and you will get used to that.” Nobody has gotten used to [victim], who was executed and still walks."
  - Coins struck in [town] show [ruler] looking [cruelty], and are thought a good likeness. Charms against [victim], who was executed and came back, circulate more widely.
  - Flatterers have tried several titles on [ruler], but only “the [cruelty]” has stuck. The best known name in [town] is still [victim], who has the advantage of being dead.
  - The last census of [town] caused a quarrel over whether to count [victim], executed but still resident. [ruler], who is [cruelty], has yet to give a ruling on the point.
  - Executioners in this realm no longer guarantee their work, [dead] customers having come back. In [town] they blame [victim] for the fashion. [ruler] goes on being [cruelty].
  - Rents in [town] fall sharply wherever [victim] has been seen since the execution. Taxes do not. They go to [ruler], whose way with late payers is known to be [cruelty].
  - At dinner in [town], two toasts are drunk. The first is to [ruler], the [cruelty], and long life. The second is to [victim], one of the realm’s [dead] risen dead, and an early night.
  - Puppet shows in [town] all have one plot. [ruler] makes a speech about being [cruelty], and the executed [victim] rises up behind. The audience shouts a warning, or does not.
  - Three exorcists have come to [town] to deal with [victim], who was executed, and all have left by night. [ruler] is [cruelty], but they did not stay to learn what that means.
  - "Should the party be arrested in [town], they will find [ruler] [cruelty]. Should they be executed, there is precedent for carrying on: [dead] in the realm have, including [victim]."
  - Who rules [town] depends on the hour. Days belong to [ruler], who is [cruelty]. Nights belong to [victim], who was executed and has few other duties.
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
  - "The cart: A lamed carrier offers 30 gp to finish his delivery of rope, oil and ((d6+2)) shrouds to [ruin]. The customers lie dead by the road, a mile short of it. The party may keep whatever the burial does not use."
  - "The debt: [person] once saved a character’s life, and now wants a runaway brother fetched from [ruin]. He is camped a mile short of it, ashamed of having run, and will come home if they say that he fought."
  - "The map: They won this realm’s map at cards, with [ruin] circled and a note that it holds [prize]. The loser follows them there, and offers 200 gp for that prize when they come out."
  - "The rubbing: A scholar at [inn] pays 60 gp for a rubbing of the mark cut beside the main entrance of [ruin], and 10 gp for each room mapped. The mark is her own grandfather’s initials."
  - "The ashes: A widow pays 80 gp to have her husband’s ashes scattered in the grandest room of [ruin], which he always meant to explore. A 50 gp ring falls out with them. She meant it as a tip."
  - "The dog: A thin hound tugs at their sleeves, and leads them to [ruin]. Its master lies dead in a ditch within sight of it, with ((3d6)) gp and a lantern. Bury him, and the dog (HD 1, d4) is theirs."
  - "The suitors: Two rivals in [town] have each sworn to bring a sweetheart [prize] from [ruin]. Each quietly offers the party 150 gp to do it. The sweetheart offers 200 gp to see that neither gets it."
  - "The dream: One character dreams nightly of [prize], and wakes facing [ruin], where it lies. The dreamer heals only half as fast until touching it. After that the dreams stop, and are missed."
  - "The underwriter: A merchant in [town] lends them 200 gp of gear for a trip to [ruin], and asks nothing back. She has insured their lives. If they return, she offers 100 gp more to try again."
  - "The forger: A craftsman in [village] has sold three copies of [prize], and the buyers are about to meet. He pays 250 gp for the real one from [ruin], so that he can at least show them something."
  - "The penance: A priest in [town] will lift one curse or forgive one crime, if they burn a candle to the stub inside [ruin]. It lasts six turns, and must be watched. The priest can tell, and keeps the bargain."
  - "The young master: A lady pays 20 gp a day to have her son (HD 1, d6) taken into [ruin] and frightened out of adventuring. He gives it up at his first wound. If he comes home unhurt, he joins the party."
  - "The strongbox: A dying thief at [inn] says that he buried a box ten paces out from the main entrance of [ruin]. It is there, with ((2d4x20)) gp and a true note: “Farther in is [prize].”"
  - "The boast: A ballad sung in [town] claims that the party has already been through [ruin], and drinks are free. The singer made it up. Unless they show [prize] within a fortnight, they get the bill."
  - "The fever: A healer in [town] has dreamed that [prize], from [ruin], will wake a sick child. The parents offer their savings, 90 gp. Laid by the bed within ten days, it does."
  - "The ransom: Masked riders hold the daughter of [person], and demand [prize] from [ruin]. They wait at [landmark], and deal honestly. The family can pay 120 gp for her return."
  - "The vigil: An old soldier lost her company on the way to [ruin]. She pays 70 gp to be guarded at its entrance for one night, while she calls the roll. At dawn she gives them her sword."
  - "The lots: By lot, [town] has chosen a boy of fifteen to scout [ruin]. His father offers 100 gp and a mule to anyone who will go instead. The town accepts a map of five rooms as proof."
  - "The mark: Each character wakes with a gray spot on one palm, which aches except when pointed toward [ruin]. It spreads an inch a day. An hour spent inside that place clears it for good."
  - "The blind man: A blind harper at [inn] wants one more great song. He pays 15 gp for each room of [ruin] truly described to him. Within a month, the party’s names are known all over the realm."
  - "The bond: A servant in [town] will be freed if she brings her master [prize] from [ruin]. She has 12 gp, and means to go alone. If helped, she serves as a loyal guide for a year."
  - "The sleepwalker: Every night a girl from [village] walks toward [ruin], and gets farther. Her mother pays 50 gp to end it. A stone from the innermost room, put under her pillow, keeps her home."
  - "The charter: An old law of [town] grants a house and freedom from tolls to whoever maps every room of [ruin]. Nobody has claimed it in a century. The house is sound, and worth 600 gp."
  - "The collector: A veiled woman at [inn] lays down a 100 gp pearl, and promises four more for [prize] from [ruin]. She pays in full, and leaves that night. It was stolen from her mother."
  - "The refugees: Nine people have fled their homes near [ruin], and left a grandfather who would not come. They offer 40 gp. He is alive, a mile from the place, and will leave if his goat can."
  - "The teacher: The old master who trained one of the party is dying in [town], and regrets once turning back from [ruin]. Bring word of its farthest room within a fortnight, and inherit 300 gp."
  - "The watcher: A sentry posted within sight of [ruin] has stopped signaling. [town] pays 60 gp for news. She lies at her post with a broken leg, and can say what has gone in and out."
  - "The grave gift: A mourner in [town] once promised [victim] a gift, and wants [prize] from [ruin] to lay on the grave. The fee is 150 gp. It ends no haunting, but the mourner sleeps at last."
  - "The oath: They find a knight dying by the road, sworn to carry her banner into [ruin]. Whoever plants it in the farthest room may keep her horse and plate armor. Her order will call them friends."
  - "The feud: Two families in [village] each accuse the other of stealing [prize], and one man is dead. It lies in [ruin]. Show it to both, and they make peace and raise 200 gp."
  - "The exile: A banished man meets them outside [town]. He may come home only with [prize], from [ruin], and offers 180 gp for it. His wife has walked out to the boundary every day for six years."
  - "The portrait: A peddler sells them an old painting of their own faces at the entrance of [ruin]. On the back is written “They saved us.” A seer painted it, and left 200 gp with a priest in [town] for their return."
  - "The stake: [person], the [trade], sells everything to buy the party 100 gp of gear, and asks a tenth of what they bring from [ruin]. It is meant to get a family safely out of the realm."
  - "The lantern: A widower in [town] offers his wife’s lantern, which no wind can put out. She died on the road to [ruin]. They may keep it if they finish her journey, and carve her name inside."
  - "The auction: One of them sneezes at a sale in [town], and buys the salvage rights to [ruin] for 5 gp. The underbidder arrives too late, and offers 250 gp for [prize] alone."
  - "The goose: A goose follows them out of [town], wearing a note: “Am a wizard. Must touch [prize]. Try [ruin].” It works. He pays 200 gp, and still hisses when annoyed."
  - "The cook: The cook at [inn] wants to advertise a pie that has been all through [ruin]. She pays 20 gp for each room it visits, if it comes back whole. It smells wonderful, and from a long way off."
  - "The author: A man in [town] has sold a book about his exploits in [ruin], where he has never been. He pays 25 gp for each error that they find before it is copied. There are ((d6+6))."
  - "The duel: A fop challenges one of them, and grandly names the entrance of [ruin] as the place. He does not come. His second brings 100 gp, and asks them to go inside and say that he did too."
  - "The twin: A character’s double has sold [prize] to a smith in [town], and fled with the deposit. The smith has five large sons. Fetch it from [ruin], and he pays the 150 gp balance."
  - "The prophecy: An oracle in [town] foretold that strangers would bring [prize] out of [ruin] this month. She has been wrong twice running, and quietly offers 175 gp to be right."
  - "The dowry: A father in [village] rashly promised [prize] as a dowry, and the wedding is in ((d6+6)) days. He pays 200 gp to have it fetched from [ruin]. The groom would have taken a cow."
  - "The boots: One of them buys fine secondhand boots in [town], which will not come off and pull toward [ruin]. After ten rooms there, the boots are satisfied. They never wear out."
  - "The rival inn: The keeper of [inn] wants [prize] to hang over the bar, having already had the sign painted. Bring it from [ruin] for 100 gp and free drink for life. The drink is watered."
  - "The initiation: A club of rich idlers in [town] admits anyone who has dined inside [ruin], with a tablecloth. Members may borrow 300 gp. The party will be the first to have really done it."
  - "The parrot: A dead explorer’s parrot recites the way to [ruin], then “[prize],” then a scream. His sister in [town] pays 120 gp for that prize, and 20 gp more if they keep the bird."
  - "The sermon: A preacher in [town] has called [ruin] a mere allegory. His rival pays 80 gp for a doorstop’s weight of stone from the innermost room, and 20 gp more to have it dropped on the pulpit."
  - "The election: Two guild members in [town] want the same chair, and one has promised to do something about [ruin]. She pays 30 gp a day for the party to be seen going in, until the vote in ((d4+3)) days."
  - "The perfumer: A perfumer in [town] pays 15 gp a jar for air from different rooms of [ruin], and supplies ten jars. She can smell a cheat. The scent sells well abroad, under the name Regret."
  - "The toast: At a feast in [town], one of them stands up to find the privy just as volunteers for [ruin] are called. The cheering lasts some time. A hat goes around, and comes back with ((3d6x10)) gp."
  - "The retirement: An old burglar at [inn] has robbed every notable place in the realm but [ruin]. She pays 130 gp to have her glove left in its grandest room, and throws in her lockpicks."
  - "The echo: A bell founder in [village] pays 90 gp to have a handbell rung in the deepest part of [ruin]. It comes back with a lower note. He casts them a twin that hums when its mate is rung."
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
  - The lamps burn all night in [town] now. Nobody there wants to be the first to sleep.
  - Others have gone to [ruin] before you. Their families still leave the door unbarred.
  - Beyond [town] lie [miles] miles of [land], and something that will not wait much longer.
  - Deep in [ruin] lies [prize]. It will belong to whoever can carry it into the daylight.
  - In [realm], the executed do not always stay dead. Some of them only want to be heard.
  - See [landmark] at sunrise, once, and you will understand why people stay in [realm].
  - No army is coming to save [town]. There is only you, and what you can carry.
  - The road ends, the light is going, and ahead of you is the way into [ruin].
  - A fire is lit at [inn], and a chair is empty. Sit down, and hear what has befallen [realm].
  - Every day that you wait, the trouble at [ruin] grows. The people of [town] are counting the days.
  - There is old gold in [realm], under stones that nobody has dared to lift. Bring a crowbar and a friend.
  - Someone in [town] still weeps for [victim]. After dark, the dead may be near enough to hear.
  - Cross [land]. Learn whom to trust. Reach [ruin] while it still matters.
  - Dogs in [village] have begun to howl at dusk, and all of them face toward [ruin].
  - They will sing about you in [town] for a hundred years, if anyone is left there to sing.
  - Half the stories told in [realm] are lies. The one about [ruin] is worse than they tell it.
  - You have a sword, a week’s bread and a map of [realm]. People have been made kings on less.
  - From [town] it is [way] to [ruin]. You will remember every one of those miles.
  - What happened at [ruin]? Who will pay for it? In [town], they are afraid that they know.
  - The graves of [realm] are shallow, its nights are long, and its treasures are still where they fell.
  - Adventurers are always welcome in [town], where the coffin maker has children to feed.
  - Of the last six people to visit [ruin], not one has come back to complain.
  - Visit [realm]! Enjoy [miles] miles of [land], unspoiled by law or rescue.
  - "[person] of [town] knows a shortcut to [ruin]. Do not take the shortcut."
  - "For sale at [inn]: packs, boots and helmets, left by guests who were just popping over to [ruin]."
  - Your mother wanted you to learn a trade. Instead you are going to [ruin], after [prize].
  - Nothing ever happens in [realm], say the locals, nailing another plank across the door.
  - Sensible people are leaving [town]. This means that there are rooms free at [inn].
  - It takes courage, skill and luck to get through [ruin]. Failing those, bring a slower friend.
  - Few realms can offer [dead] hauntings within [miles] miles. Fewer would put it on the cover.
  - An omen was seen over [town], and the wise have studied it. They are now living abroad.
  - The odds on your return from [ruin] are chalked up at [inn]. Try not to take them personally.
  - Why die of old age at home? There are so many other choices in [realm].
  - Everyone in [town] has a plan for dealing with [ruin]. You are in most of them.
  - If found near [ruin], please return this book to [inn], with whatever was holding it.
  - Some go to [ruin] for glory, and some for [prize]. The crows are glad of both kinds.
  - "Good news for [town]: heroes have been sent for. Bad news: look around the table."
  - A quiet week in [realm] would do you good. This will not be that week.
  - Wipe your feet on entering [town], especially if you have been to [ruin].
  - There is no cause for alarm in [realm], say the innkeepers. The causes are listed inside, by hex.
boats: A boat and two hands can be hired from fisherfolk on any shore for 5 gp a day, and make 24 miles. On 1 in 6 a day the weather keeps it in. In the water, anyone in metal armor saves or sinks.
# Wandering monsters, by region: how many of whom, their figures, and what they can do. A list of 24
# or more gives a book every fourth row, so these are in fours of a sort.
roaming:
  forest:
    - "d6 woodcutters: AC 8 [11], HD 1, ax d6, Mv 120, Ml 7. Trade directions for help hauling."
    - "d6 charcoal burners: AC 9 [10], HD 1, rake d4, Mv 120, Ml 6. Up all night; know what passed."
    - "d4 foresters: AC 7 [12], HD 1, bow d6, Mv 120, Ml 8. Pay 5 gp for news of poachers."
    - "d3 swineherds: AC 9 [10], HD 1, staff d4, Mv 120, Ml 6. Pay a ham for each strayed pig found."
    - "2d4 goblins: AC 7 [12], HD ½, spear d6, Mv 90, Ml 6. Two show themselves; the rest circle."
    - "2d4 bandits: AC 7 [12], HD 1, bow d6, Mv 120, Ml 7. Take a tenth, or everything if refused."
    - "d4 bugbears: AC 6 [13], HD 3, maul d8, Mv 90, Ml 8. Soft-footed: surprise on 4 in 6."
    - "2d4 elves: AC 6 [13], HD 1, longbow d6, Mv 120, Ml 8. One warning arrow, then they aim."
    - "2d4 wolves: AC 7 [12], HD 2, bite d6, Mv 180, Ml 7. Pull down the hindmost."
    - "d3 giant spiders: AC 7 [12], HD 2*, bite d6, Mv 90, Ml 7. Web: save or be stuck for d4 rounds."
    - "A great stag: AC 7 [12], HD 3, antlers d8, Mv 210, Ml 8. Charges anyone who stands tall."
    - "d3 giant weasels: AC 6 [13], HD 3*, bite d6, Mv 150, Ml 8. Hang on, draining d4 a round."
    - "d4 wild boars: AC 7 [12], HD 2, tusks d8, Mv 150, Ml 9. Fight on for a round after dying."
    - "A black bear: AC 7 [12], HD 3, claws d8, Mv 120, Ml 7. Goes for the food pack, then leaves."
    - "d3 giant ticks: AC 5 [14], HD 1, bite d4, Mv 30, Ml 10. Cling for d4 a round until burned off."
    - "A giant owl: AC 7 [12], HD 3, talons d8, Mv 30 fly 180, Ml 7. Silent dive: surprises on 5 in 6."
    - "A dryad: AC 6 [13], HD 3*, thorn d4, Mv 120, Ml 6. Song: save or serve her tree for a day."
    - "d4 ghouls: AC 7 [12], HD 2*, claws d6, Mv 120, Ml 8. Touch: save or freeze for a turn."
    - "d6 pixies: AC 4 [15], HD ½*, dart d3, Mv 60 fly 150, Ml 6. Hit: save or walk in circles for an hour."
    - "d3 strangling vines: AC 8 [11], HD 3, coil d4, Mv 10, Ml 12. Hit: save or hang, d4 a round."
    - "A green dragon: AC 2 [17], HD 8*, bite 3d6, Mv 90 fly 210, Ml 9. Breathes 4d6 poison; save for half."
    - "A walking oak: AC 3 [16], HD 8, bough 3d6, Mv 60, Ml 10. Attacks whoever holds an ax or a flame."
    - "A werewolf: AC 5 [14], HD 5**, bite 2d6, Mv 180, Ml 9. Only silver or magic harms it. Bite curses."
    - "An ogre: AC 6 [13], HD 5, club 2d6, Mv 90, Ml 9. Hit: save or be stuffed in his sack."
  hills:
    - "d4 shepherds: AC 9 [10], HD 1, sling d4, Mv 120, Ml 7. Share a fire with any who stand a watch."
    - "d6 tin miners: AC 8 [11], HD 1, pick d6, Mv 90, Ml 7. Pay double for lamp oil and rope."
    - "d3 tinkers: AC 9 [10], HD 1, hammer d4, Mv 90, Ml 6. Mend anything for a meal and a rumor."
    - "2d4 drovers: AC 8 [11], HD 1, goad d4, Mv 120, Ml 7. Hiring guards to the next town, 2 gp each."
    - "2d4 orcs: AC 7 [12], HD 1, cleaver d6, Mv 120, Ml 8. Run if the one with the banner falls."
    - "2d4 hobgoblins: AC 5 [14], HD 1, glaive d8, Mv 90, Ml 9. Hold ranks; the second rank strikes too."
    - "2d4 cattle raiders: AC 7 [12], HD 1, spear d6, Mv 120, Ml 7. Open by stampeding stolen cows."
    - "2d6 kobolds: AC 8 [11], HD ½, sling d4, Mv 90, Ml 5. Flee across their own pits (d6 fall)."
    - "2d4 wild dogs: AC 8 [11], HD 1, bite d4, Mv 180, Ml 6. Follow whoever feeds them, for a day."
    - "d3 giant badgers: AC 6 [13], HD 3, claws d8, Mv 90, Ml 10. Never chase beyond sight of the den."
    - "d4 wild rams: AC 7 [12], HD 2, butt d6, Mv 150, Ml 7. Hit: save or tumble 20 feet downhill."
    - "d4 dire wolves: AC 6 [13], HD 4, bite 2d4, Mv 150, Ml 8. Hit: save or be dragged to the ground."
    - "A cougar: AC 7 [12], HD 3, bite d8, Mv 180, Ml 7. Leaps from above for double damage."
    - "d6 giant bees: AC 7 [12], HD ½*, sting d3, Mv 30 fly 150, Ml 9. Sting: save or d6 more. Fear smoke."
    - "d3 adders: AC 8 [11], HD ½*, bite 1, Mv 60, Ml 6. Venom: save or be at half speed for a day."
    - "2d4 giant crows: AC 8 [11], HD 1, beak d4, Mv 30 fly 180, Ml 6. Snatch anything shiny and go."
    - "A barrow wight: AC 5 [14], HD 3*, grip d6, Mv 90, Ml 12. Hit: save or lose a level for a week."
    - "A black dog: AC 6 [13], HD 4*, bite d8, Mv 180, Ml 10. Howl: save or flee. Cannot cross streams."
    - "d3 redcaps: AC 6 [13], HD 2, pike d8, Mv 150, Ml 9. Iron-shod. A prayer aloud forces a morale check."
    - "A banshee: AC 4 [15], HD 4*, touch d6, Mv 150, Ml 10. Wail, once: save or faint for a turn."
    - "A hill giant: AC 5 [14], HD 8, club 2d8, Mv 120, Ml 8. Bowls rocks for 2d6. Bribed with mutton."
    - "A manticore: AC 5 [14], HD 6, claws 2d6, Mv 120 fly 150, Ml 8. Flings 3 spikes a round, d6 each."
    - "A two-headed giant: AC 4 [15], HD 8, 2 clubs 2d6, Mv 120, Ml 9. The heads can be set quarreling."
    - "A chimera: AC 4 [15], HD 8*, 3 heads d8, Mv 120 fly 150, Ml 9. Breathes 3d6 fire every third round."
  mountains:
    - "2d6 pilgrims: AC 9 [10], HD 1, staff d4, Mv 90, Ml 6. Their priest heals d6 for an escort."
    - "d4 muleteers: AC 8 [11], HD 1, whip d4, Mv 120, Ml 7. Know which passes are open today."
    - "d4 prospectors: AC 8 [11], HD 1, pick d6, Mv 120, Ml 7. Sell a map for 10 gp; true on 3 in 6."
    - "d6 monks: AC 9 [10], HD 1, staff d4, Mv 120, Ml 8. Dig out the lost, and lodge them for free."
    - "2d4 dwarves: AC 4 [15], HD 1, ax d8, Mv 60, Ml 9. Demand to know where you got your gold."
    - "2d4 brigands: AC 6 [13], HD 1, crossbow d6, Mv 90, Ml 8. Name a toll from under a rigged rockfall."
    - "2d4 cave dwellers: AC 8 [11], HD 2, stone ax d6, Mv 120, Ml 7. Trade furs for steel, or take it."
    - "2d4 deserters: AC 6 [13], HD 1, sword d8, Mv 120, Ml 6. Want your boots and your silence."
    - "d6 ibex: AC 7 [12], HD 2, horns d6, Mv 150, Ml 6. Kick scree down on climbers: save or d6."
    - "d2 giant eagles: AC 7 [12], HD 4, talons d8, Mv 30 fly 240, Ml 8. Carry off anything goat-sized."
    - "2d4 giant bats: AC 7 [12], HD 1, bite d4, Mv 30 fly 180, Ml 6. Loud ringing metal scatters them."
    - "d2 condors: AC 7 [12], HD 2, beak d6, Mv 30 fly 210, Ml 6. Buffet climbers: save or fall."
    - "A cave bear: AC 6 [13], HD 6, claws 2d6, Mv 120, Ml 9. Hit: save or be hugged for d8 more."
    - "A snow leopard: AC 6 [13], HD 3, bite d8, Mv 180, Ml 7. Stalks all day; takes the night sentry."
    - "d4 rock apes: AC 7 [12], HD 3, fists d8, Mv 120, Ml 7. Throw stones (d6) until you crouch."
    - "d4 wild yaks: AC 7 [12], HD 4, horns 2d4, Mv 120, Ml 8. Hold the path; give way for salt."
    - "d3 gargoyles: AC 5 [14], HD 3*, claws d6, Mv 90 fly 150, Ml 10. Edged weapons do only 1 damage."
    - "d3 harpies: AC 7 [12], HD 2*, talons d6, Mv 60 fly 150, Ml 7. Song: save or walk toward the drop."
    - "A wraith: AC 4 [15], HD 4*, touch d6, Mv 150, Ml 11. Only silver or magic harms it. Flees the sun."
    - "A storm spirit: AC 4 [15], HD 3, spark d8, Mv 0 fly 240, Ml 9. Always hits those in metal armor."
    - "A red dragon: AC 1 [18], HD 8*, bite 3d8, Mv 90 fly 210, Ml 10. Breathes 5d6 fire. Loves flattery."
    - "A crag giant: AC 3 [16], HD 8, fist 3d6, Mv 120, Ml 9. Hurls boulders 200 feet for 2d8."
    - "A wyvern: AC 4 [15], HD 7*, sting 2d6, Mv 60 fly 210, Ml 8. Venom: save or die in an hour."
    - "A griffon: AC 5 [14], HD 7, beak 2d8, Mv 120 fly 240, Ml 8. Takes a horse before it takes a rider."
  plains:
    - "d6 merchants: AC 8 [11], HD 1, cudgel d4, Mv 90, Ml 6. Sell common gear at half again the price."
    - "2d4 herders: AC 8 [11], HD 1, lasso d2, Mv 240, Ml 8. Whoever drinks their milk is a guest."
    - "2d4 strolling players: AC 9 [10], HD 1, stick d4, Mv 120, Ml 6. Swap a disguise for a good story."
    - "2d6 settlers: AC 9 [10], HD 1, hayfork d6, Mv 90, Ml 7. Pay in bread for word of good water."
    - "2d4 horse thieves: AC 7 [12], HD 1, bow d6, Mv 240, Ml 7. One haggles while the rest cut tethers."
    - "2d4 mercenaries: AC 5 [14], HD 1, pike d8, Mv 90, Ml 8. Unpaid. Rob you, or serve for 2 gp a day."
    - "d6 centaurs: AC 6 [13], HD 3, lance d8, Mv 180, Ml 8. Charge for double damage. Weak for wine."
    - "d3 robber knights: AC 3 [16], HD 3, lance d8, Mv 180, Ml 9. Joust for your gear, and fight fair."
    - "d4 worgs: AC 7 [12], HD 4, bite d10, Mv 150, Ml 8. One drives you toward the others."
    - "3d6 bison: AC 7 [12], HD 4, horns d8, Mv 150, Ml 6. Stampede if startled: save or take 2d6."
    - "2d6 wild horses: AC 7 [12], HD 2, hooves d6, Mv 240, Ml 6. The stallion lures off loose mounts."
    - "d3 aurochs: AC 7 [12], HD 4, horns 2d4, Mv 150, Ml 9. Hit: save or be tossed 10 feet."
    - "2d4 giant ants: AC 4 [15], HD 2, jaws d6, Mv 120, Ml 10. Each one killed draws another in a turn."
    - "2d4 wolves: AC 7 [12], HD 2, bite d6, Mv 180, Ml 6. Close in once anyone is wounded."
    - "d3 giant wasps: AC 6 [13], HD 2*, sting d4, Mv 30 fly 180, Ml 8. Sting: save or go limp for a turn."
    - "d4 giant voles: AC 7 [12], HD 1, bite d4, Mv 120, Ml 5. Each eats a day’s rations a round."
    - "d3 scarecrows: AC 8 [11], HD 2, sickle d6, Mv 90, Ml 12. Move only when unwatched. Burn easily."
    - "2d4 skeletons: AC 7 [12], HD 1, spear d6, Mv 90, Ml 12. Arrows do 1 damage. Still obey a bugle."
    - "A headless rider: AC 4 [15], HD 4, whip d8, Mv 240, Ml 12. Thrown gold banishes him for a night."
    - "A wind witch: AC 6 [13], HD 3*, flail d8, Mv 150, Ml 10. Gaze: save or spin until held still."
    - "A fetch: AC 4 [15], HD 6*, sword 2d6, Mv 120, Ml 9. Turns invisible at will; grass betrays it."
    - "A colossal boar: AC 5 [14], HD 8, tusks 3d6, Mv 120, Ml 8. Charges any noise; sees only 30 feet."
    - "A bronze bull: AC 2 [17], HD 7*, horns 2d8, Mv 120, Ml 11. Snorts 2d6 fire in a 20-foot cone."
    - "A giant cockatrice: AC 5 [14], HD 6*, beak d10, Mv 90 fly 120, Ml 8. Peck: save or turn to stone."
  swamp:
    - "d4 eel catchers: AC 9 [10], HD 1, gig d4, Mv 120, Ml 6. Guide you over firm ground for 1 gp."
    - "d6 peat cutters: AC 9 [10], HD 1, spade d6, Mv 120, Ml 7. Have dug up something they want rid of."
    - "d3 herb gatherers: AC 9 [10], HD 1, knife d4, Mv 120, Ml 6. Sell a cure for venom at 20 gp."
    - "d4 fowlers: AC 8 [11], HD 1, bow d6, Mv 120, Ml 7. Warn you of their snares if you keep quiet."
    - "2d4 lizard folk: AC 6 [13], HD 2, spear d6, Mv 60 swim 120, Ml 9. Rise from the water on all sides."
    - "2d4 escaped convicts: AC 9 [10], HD 1, chain d4, Mv 90, Ml 7. Want a file first, then your clothes."
    - "2d4 frog folk: AC 7 [12], HD 1, dart d4, Mv 90 swim 120, Ml 6. Leap 20 feet, over the front rank."
    - "2d4 cultists: AC 8 [11], HD 1, dagger d4, Mv 120, Ml 10. Carry nets; need one captive alive."
    - "d3 giant leeches: AC 8 [11], HD 2*, bite d4, Mv 30 swim 60, Ml 10. Drain d4 a round until salted."
    - "d4 giant frogs: AC 8 [11], HD 2, bite d6, Mv 90 swim 90, Ml 6. Tongue: save or be pulled 15 feet."
    - "A fen eel: AC 7 [12], HD 4, bite d4, Mv 60 swim 90, Ml 8. Hit: coils for 2d4 a round after."
    - "A giant snapping turtle: AC 3 [16], HD 4, bite 2d6, Mv 30 swim 90, Ml 9. Mimics a stepping stone."
    - "d2 fen drakes: AC 5 [14], HD 3, bite d10, Mv 60 swim 120, Ml 8. Hit: save or be rolled under."
    - "2d4 giant mosquitoes: AC 8 [11], HD ½*, bite d3, Mv 10 fly 150, Ml 8. Bite: save or fever for a day."
    - "3d4 giant rats: AC 8 [11], HD ½, bite d3, Mv 120 swim 60, Ml 5. Bite: save or no healing for a day."
    - "d6 giant centipedes: AC 8 [11], HD ½*, bite 1, Mv 90, Ml 7. Venom: save or retch for d6 rounds."
    - "A will-o’-the-wisp: AC 2 [17], HD 2*, shock d6, Mv 0 fly 180, Ml 7. Followers save or sink in mire."
    - "d6 bog zombies: AC 8 [11], HD 2, fists d8, Mv 60, Ml 12. Always strike last. Too wet to burn."
    - "A marsh hag: AC 6 [13], HD 4, nails d8, Mv 90 swim 120, Ml 8. Cries for help in a friend’s voice."
    - "A creeping ooze: AC 9 [10], HD 3*, acid d8, Mv 30, Ml 12. A blade splits it in two. Salt does 2d6."
    - "A troll: AC 5 [14], HD 6*, claws 2d6, Mv 120, Ml 10. Heals 2 a round, except from fire or acid."
    - "A hydra: AC 5 [14], HD 5*, 5 bites d6, Mv 60 swim 90, Ml 10. Cut heads regrow double unless seared."
    - "A black dragon: AC 3 [16], HD 7*, bite 2d8, Mv 90 fly 180, Ml 8. Spits 4d6 acid; save for half."
    - "A catoblepas: AC 6 [13], HD 7*, tail 2d6, Mv 60, Ml 8. Lifts its head on 1 in 6: look away or die."
  desert:
    - "2d4 salt traders: AC 8 [11], HD 1, staff d4, Mv 120, Ml 7. Sell water at 1 gp a skin."
    - "2d6 nomads: AC 8 [11], HD 1, spear d6, Mv 120, Ml 8. Shelter any guest for three days."
    - "d4 well diggers: AC 9 [10], HD 1, spade d6, Mv 120, Ml 7. Know the nearest water; need more rope."
    - "d3 stargazers: AC 9 [10], HD 1, staff d4, Mv 120, Ml 6. Set the lost right, and foretell storms."
    - "2d4 camel raiders: AC 7 [12], HD 1, lance d6, Mv 180, Ml 8. Slash the waterskins, then wait."
    - "d6 tomb robbers: AC 8 [11], HD 1, crowbar d6, Mv 120, Ml 6. Carry d6 × 20 gp of cursed grave goods."
    - "d6 serpent folk: AC 6 [13], HD 2, scimitar d8, Mv 120, Ml 8. Cold makes them strike last."
    - "2d4 zealots: AC 7 [12], HD 1, sword d8, Mv 120, Ml 11. Spare any who give up wine and idols."
    - "d2 giant scorpions: AC 4 [15], HD 3*, sting d6, Mv 120, Ml 10. Venom: save or take 2d6 more."
    - "d3 spitting cobras: AC 8 [11], HD 1*, bite d3, Mv 90, Ml 7. Spit: save or be blind for a turn."
    - "d3 giant scarabs: AC 3 [16], HD 2, jaws d8, Mv 90, Ml 8. Helpless if flipped on their backs."
    - "A giant ant lion: AC 5 [14], HD 4, jaws d10, Mv 30, Ml 9. Sand pit: save or slide to its jaws."
    - "2d4 jackals: AC 8 [11], HD ½, bite d3, Mv 180, Ml 5. Yap all night: no rest until fed or routed."
    - "2d4 vultures: AC 8 [11], HD 1, beak d4, Mv 30 fly 180, Ml 5. Circle you, drawing other hunters."
    - "d6 wild camels: AC 8 [11], HD 2, kick d6, Mv 180, Ml 6. Followed for a day, they lead to water."
    - "d3 monitor lizards: AC 6 [13], HD 2, bite d6, Mv 120, Ml 7. Bite once, then trail the bleeding."
    - "A mummy: AC 4 [15], HD 5*, fist d10, Mv 60, Ml 12. Its wounds never heal until blessed. Fears fire."
    - "d3 dust devils: AC 5 [14], HD 2, grit d4, Mv 240, Ml 10. Hit: save or lose a held item. Water kills."
    - "d4 thirsting dead: AC 8 [11], HD 2, grasp d6, Mv 90, Ml 12. Stop a turn for any water poured out."
    - "A lamia: AC 5 [14], HD 4, claws d8, Mv 180, Ml 8. Seems a lost traveler until seen in a mirror."
    - "A sand worm: AC 5 [14], HD 8, bite 3d6, Mv 120, Ml 10. Hunts by footfall. Cannot cross rock."
    - "A sphinx: AC 2 [17], HD 8, claws 3d6, Mv 150 fly 180, Ml 9. Lets pass any who answer her riddle."
    - "An efreet: AC 3 [16], HD 8*, fist 2d8, Mv 90 fly 240, Ml 10. Scorches all within 10 feet, d4 a round."
    - "A basilisk: AC 4 [15], HD 6*, bite 2d6, Mv 60, Ml 9. Gaze: save or turn to stone. Mirrors work on it."
  tundra:
    - "2d4 reindeer herders: AC 8 [11], HD 1, spear d6, Mv 120, Ml 7. Lend a sled against a pledge."
    - "d4 fur trappers: AC 8 [11], HD 1, hatchet d6, Mv 120, Ml 7. Sell furs and snowshoes, 10 gp a set."
    - "d4 ivory hunters: AC 8 [11], HD 1, spear d6, Mv 120, Ml 8. Offer a tusk for help with the digging."
    - "d6 exiles: AC 9 [10], HD 1, knife d4, Mv 90, Ml 6. Tell a court secret for a hot meal."
    - "d6 berserkers: AC 8 [11], HD 2, ax d8, Mv 120, Ml 12. Rage for 6 rounds, then drop exhausted."
    - "2d4 sled raiders: AC 7 [12], HD 1, javelin d6, Mv 180, Ml 7. Hook a pack and drive off with it."
    - "2d4 snow goblins: AC 7 [12], HD ½, spear d4, Mv 90, Ml 6. Burst from drifts: surprise on 4 in 6."
    - "2d4 starving outlaws: AC 8 [11], HD 1, club d4, Mv 90, Ml 9. Change sides for a week’s food."
    - "2d4 white wolves: AC 7 [12], HD 2, bite d6, Mv 180, Ml 7. Run you in relays until you tire."
    - "A polar bear: AC 6 [13], HD 6, claws 2d6, Mv 120 swim 90, Ml 9. Stops to sniff anything dropped."
    - "A saber-toothed cat: AC 6 [13], HD 5, fangs 2d6, Mv 150, Ml 8. Gives up a chase after 3 rounds."
    - "A woolly rhinoceros: AC 5 [14], HD 6, horn 2d6, Mv 120, Ml 7. Charges straight: save to step aside."
    - "2d4 musk oxen: AC 6 [13], HD 3, horns d8, Mv 120, Ml 9. Form a ring; gore any who come near."
    - "A wolverine: AC 6 [13], HD 2, bite d6, Mv 120, Ml 11. Robs the camp and fouls what it leaves."
    - "3d6 caribou: AC 8 [11], HD 2, antlers d4, Mv 210, Ml 5. Bolt from any scent. One is 20 rations."
    - "d6 arctic foxes: AC 7 [12], HD ½, bite d2, Mv 180, Ml 5. Steal gloves and rations from sleepers."
    - "d6 frozen dead: AC 6 [13], HD 2, grip d6, Mv 60, Ml 12. Make for the nearest fire and lie on it."
    - "A snow maiden: AC 6 [13], HD 3*, kiss d6, Mv 150, Ml 8. Kiss: save or sleep until warmed."
    - "d3 aurora ghosts: AC 4 [15], HD 2, chill d4, Mv 0 fly 180, Ml 9. Come for whoever whistles or sings."
    - "d4 frost sprites: AC 5 [14], HD ½, icicle d3, Mv 60 fly 150, Ml 7. Hit: save or drop what you hold."
    - "A frost giant: AC 4 [15], HD 8, ax 3d6, Mv 120, Ml 9. Hurls ice for 2d8. Cannot refuse a wager."
    - "A white dragon: AC 3 [16], HD 6*, bite 2d8, Mv 90 fly 210, Ml 8. Breathes 3d6 frost; save for half."
    - "A mammoth: AC 5 [14], HD 8, tusks 3d6, Mv 120, Ml 8. Bluffs once, then tramples any who stay."
    - "A yeti: AC 6 [13], HD 6, claws 2d6, Mv 150, Ml 8. Unseen in falling snow beyond 10 feet."
  coast:
    - "d6 beachcombers: AC 9 [10], HD 1, stick d4, Mv 120, Ml 6. Know the tides, and what washed up."
    - "d6 cockle pickers: AC 9 [10], HD 1, rake d4, Mv 120, Ml 6. Guide you past quicksand for 1 gp."
    - "d4 salt boilers: AC 9 [10], HD 1, ladle d4, Mv 120, Ml 6. Trade a bed and gossip for firewood."
    - "d4 castaways: AC 9 [10], HD 1, club d4, Mv 90, Ml 7. Trade the site of their wreck for passage."
    - "2d4 smugglers: AC 7 [12], HD 1, cutlass d6, Mv 120, Ml 7. Offer 5 gp for silence before they fight."
    - "2d4 wreckers: AC 8 [11], HD 1, gaff d6, Mv 120, Ml 7. Wave a friendly lantern; leave no witnesses."
    - "2d6 sea raiders: AC 6 [13], HD 1, ax d8, Mv 120, Ml 9. Fall back if their boat is threatened."
    - "2d4 press-gangers: AC 8 [11], HD 1, cosh d4, Mv 120, Ml 7. Those they fell wake up aboard ship."
    - "d4 giant crabs: AC 3 [16], HD 2, claw d8, Mv 60, Ml 7. Hit: save or be held and dragged seaward."
    - "d4 sea lions: AC 8 [11], HD 2, bite d6, Mv 60 swim 180, Ml 7. Charge any between them and the sea."
    - "d3 walruses: AC 6 [13], HD 4, tusks 2d4, Mv 30 swim 120, Ml 8. Tusks are worth 40 gp a pair."
    - "d2 giant lobsters: AC 4 [15], HD 3, 2 claws d6, Mv 60 swim 90, Ml 8. On a 20, snip a weapon in two."
    - "d3 giant gulls: AC 8 [11], HD 1, beak d4, Mv 30 fly 180, Ml 6. Mob anyone carrying food."
    - "A giant octopus: AC 7 [12], HD 4, 4 arms d3, Mv 30 swim 90, Ml 7. Two hits pin you. Inks if hurt."
    - "d6 giant sand fleas: AC 7 [12], HD ½, bite d3, Mv 150, Ml 7. Leap from the weed; get under armor."
    - "d4 sea worms: AC 8 [11], HD 1*, bite 1, Mv 30 swim 120, Ml 6. Venom: save or lie helpless an hour."
    - "d6 drowned sailors: AC 8 [11], HD 2, hook d6, Mv 60, Ml 12. Cannot pass the high-tide line."
    - "d3 sirens: AC 7 [12], HD 2*, claws d4, Mv 30 fly 150, Ml 7. Song: save or wade out to sea."
    - "A selkie: AC 7 [12], HD 2, bite d6, Mv 120 swim 180, Ml 6. Must serve whoever holds her sealskin."
    - "A kelp horror: AC 7 [12], HD 4, fronds d6, Mv 60, Ml 12. Hit: save or be tangled. Dies if dried."
    - "A cyclops: AC 5 [14], HD 8, club 3d6, Mv 120, Ml 8. Throws rocks for 2d8, but at −4 to hit."
    - "A sea dragon: AC 3 [16], HD 8*, bite 3d6, Mv 60 swim 180, Ml 9. Breathes 4d6 steam; save for half."
    - "A young roc: AC 5 [14], HD 8, talons 2d8, Mv 30 fly 300, Ml 8. Hit: save or be carried to its nest."
    - "A sea troll: AC 5 [14], HD 6*, claws 2d6, Mv 90 swim 120, Ml 10. Heals 2 a round while it is wet."
  water:
    - "d6 fishers: AC 9 [10], HD 1, gaff d4, Mv 120, Ml 6. Sell their catch and know every shoal."
    - "d4 ferrymen: AC 9 [10], HD 1, pole d4, Mv 120, Ml 7. Tow you to shore for 2 gp, paid first."
    - "2d4 bargees: AC 9 [10], HD 1, boathook d6, Mv 120, Ml 7. Give passage to any who work the pump."
    - "2d4 raftsmen: AC 9 [10], HD 1, pike pole d6, Mv 120, Ml 7. Patch a hull in return for strong drink."
    - "2d6 pirates: AC 7 [12], HD 1, cutlass d6, Mv 120, Ml 7. Grapple and board; spare those who yield."
    - "2d4 fish folk: AC 6 [13], HD 1, trident d6, Mv 60 swim 150, Ml 8. Bore the hull: it sinks in a turn."
    - "2d4 merfolk: AC 7 [12], HD 1, spear d6, Mv 0 swim 180, Ml 8. Cut your anchor unless paid a toll."
    - "2d4 canoe raiders: AC 8 [11], HD 1, bow d6, Mv 120, Ml 7. Stay at bowshot and aim for the rowers."
    - "d2 giant garfish: AC 7 [12], HD 3, bite d10, Mv 0 swim 180, Ml 8. Take any arm trailed over the side."
    - "A giant gulper: AC 7 [12], HD 5, gulp 2d4, Mv 0 swim 120, Ml 8. On a 20, swallows you whole."
    - "2d4 giant lampreys: AC 8 [11], HD 1*, bite d4, Mv 0 swim 90, Ml 9. Latch on for d4 a round."
    - "d4 giant water fleas: AC 4 [15], HD 2, jaws d6, Mv 30 swim 120, Ml 8. Swarm to any light aboard."
    - "d4 giant otters: AC 7 [12], HD 2, bite d6, Mv 90 swim 180, Ml 7. Steal an oar; return it for fish."
    - "2d4 wild swans: AC 8 [11], HD ½, wing d3, Mv 30 fly 180, Ml 9. Hit: save or fall out of the boat."
    - "A giant sturgeon: AC 4 [15], HD 4, ram d8, Mv 0 swim 150, Ml 7. Leaps aboard. Roe is worth 80 gp."
    - "d2 giant eels: AC 7 [12], HD 3*, bite d8, Mv 30 swim 150, Ml 8. Shock, once: swimmers save or sink."
    - "d4 nixies: AC 7 [12], HD 1*, nails d3, Mv 60 swim 150, Ml 6. Song: save or slip overboard."
    - "A kelpie: AC 6 [13], HD 4*, hooves d8, Mv 180 swim 180, Ml 9. Touch it and stick fast; then it dives."
    - "d6 ghost rowers: AC 6 [13], HD 2, oar d6, Mv 120, Ml 12. Race you, and take one of the losing crew."
    - "An undine: AC 5 [14], HD 4, wave d8, Mv 0 swim 240, Ml 9. Sinks a boat in 3 rounds unless paid."
    - "A water serpent: AC 5 [14], HD 8, bite 2d8, Mv 0 swim 180, Ml 8. Its coils crush a boat in 4 rounds."
    - "A six-armed lurker: AC 5 [14], HD 8, 6 arms d6, Mv 0 swim 120, Ml 9. Each arm lets go after 6 damage."
    - "An island turtle: AC 2 [17], HD 8, bite 3d6, Mv 30 swim 90, Ml 9. Dives a turn after anyone lands."
    - "A water elemental: AC 3 [16], HD 8, wave 2d8, Mv 0 swim 180, Ml 11. Whirlpool: save or capsize."
doing:
  - eating, and guarding the food
  - resting, with one eye open
  - wounded and fleeing something
  - asleep beside something shiny
  - lost, and glad to follow the party
  - tangled in old rope and netting
  - hungry, and eyeing the party’s supplies
  - lying in wait for someone else
  - hiding from something bigger
  - losing a fight with a rival
  - lingering over a fresh corpse
  - dragging a heavy sack home
  - following the party at a distance
  - blocking the only easy way on
  - searching for a lost companion
  - sick, and too weak to give chase
  - heading for shelter before a storm
  - worrying at a locked chest
  - chasing a child who calls for help
  - trailing a broken chain
  - calling for others, a turn away
  - circling a cornered traveler
  - leaving a plain trail home
  - making a din, and unaware of the party
# Sites that turn on one idea. With no --seed, a book is chosen that has no two of a row.
alike:
  - [Dapple Tower, Specter Light]
  - [The Pit Mother, Glove Shrine, Saint Chilblain]
  - [Griffon’s Cradle, The Brood Stones, Fledgling Ledge, Wyvern’s Run]
  - [Thinstone Adit, The Sky Barge, Lapis Deep, The Sky’s Table]
  - [Dew Eye, Mare’s Eye]
  - [The Wrestlers, Peace Oaks, Both Ways Gibbet, Guestright]
  - [Winterlong, Overwinter]
  - [Mortmain, Bellwater, Old King’s Lap]
  - [Galena, Wakeford]
  - [Candlemarket, Nightmarket, Moonmarket]
  - [Tiptoe, Kurgan Cross, Softstep, Hush Level]
  - [Tiptoe, Kettles, Crabwise]
  - [Icehewn, Coldhouse, Cutter’s Luck]
  - [Plankdelve, Starfall Forge, Cutter’s Luck]
  - [Dustmouth Well, Deepdraw, Breath Well]
  - [Reckoner’s Mill, Wheal Patience, Deepdraw]
  - [Herdsway, Mammothgate]
  - [The Kneeling Cow, Mammothgate]
  - [Trail’s End, Tribute]
  - [Shadefall, Noonlight]
  - [Proxy, Tupmarket]
  - [The Bridesmaids, Seven Sisters]
  - [Camel’s Eye, The Needle’s Eye]
  - [The Spare Gibbet, Poacher’s Perch]
  - [The Last Palm, Ibex Hold, The Humming Pine]
  - [The Whitethorn Jail, Hermit’s Pine]
  - [The Long Yawn, Bluebell Causeway]
  - [Sorrow’s Pulpit, Saint Linnet’s, Bluebell Causeway, Limetwig]
  - [Fiddler’s Sink, The Treading Floor, Ribbons]
  - [Paper Keep, Pomace]
  - [The Rain Vault, Wind’s Door, Windseller’s]
  - [Starwatch, Aurora Mast]
  - [Wispwright’s, Lanthorn]
  - [Gate of Breath, Wispwright’s]
  - [Moth Light, Lidded Cups, The Threshing Floor]
  - [The Cold Court, Century Hole, The Wintering, Pitch Delve]
  - [Guide’s Rest, Tea Falls]
  - [The Slave Galley, The Oar Barrow, The Fair Wind]
  - [The Green Rover, Candle Hulk]
  - [The Sky Barge, The Royal Anne, The Flood Ship]
  - [The Sky Barge, Hailmark]
  - [Wader’s Tower, Ptarmigan House, The Ninth Wagon]
  - [Dun Ravel, Ringcount, The Lit Window]
  - [Penny Gate, Wildwood Door, Fort Mirage]
  - [Penny Gate, Alpenglow, The Early Mass]
  - [Triumph Gate, Penny Gate, The Otter Gate]
  - [Bramblehold, Tanned Kings, The Red Kerchief]
  - [The Lazaret, The Sweetwater, Keelhaul Arch, The Parting Trough]
  - [The Nail Tree, Grudge Well, Fane of Steps, Jet Stairs]
  - [Fane of Steps, Sin Eater’s, The Leechery]
  - [Wives’ Cairn, Boot Willow, Saint Seeker’s Post]
  - [Dame Pointer, The Stilt Saint, The Corpse Light, Cockerel Tower]
  - [Dowser’s Folly, The Iron Mole, Dame Pointer, Candle Gibbet]
  - [Ferryman’s Heap, The Lady’s Coach, The Ferry Arms]
  - [Mistle Temple, Ferryman’s Heap, The Hiring Stone, The Shut Door]
  - [Heel-First Cave, Copycat Cave]
  - [Halloo, Caller’s Earth]
  - [Hindmost Walk, The Long Stride]
  - [Wyvern Slates, Marrow Crag]
  - [Blue Vinny, Woe’s Fold, Kennel Dykes]
  - [Ormund’s Dodge, Thunder’s Mark]
  - [Stormgate, The Ebb Shrine]
  - [Anchorage, The Ebb Shrine, The Chalk Sea]
  - [The High Seabed, The Chalk Sea]
  - [Last Drop, Low Tide]
  - [Burning Glass, Grindle]
  - [Gallowglass Pit, Spearwood]
  - [Gray Wethers, The Ditchers, The Square, The Rope Party]
  - [Mossback, The Wanderers, Stopped Water]
  - [Curse Heap, Poppy Cairn, Rootfall]
  - [Saint Tunne’s, Three Hoops, Djinn’s Chimney]
  - [Peat Fire, Wintergard, Cradle Tor]
  - [Loach End, Little Mercy, Eggers’ Ledge, Icehewn]
  - [The Brood Stones, Eggers’ Ledge, Mare’s Nest]
  - [Yeanling, Castle Sedge, Qiviut, Widow’s Spark]
  - [Veil, Anvilhead]
  - [Underhowe, Castle Gimmer, Myrrhgate, Legion’s End]
  - [Dovecote, Mewstower, Saint Ulf’s]
  - [Keener’s Seat, Keening, Washer’s Step]
  - [Tomorrow’s Well, Turnback Cairn]
  - [Three Tides, Dunking Jenny, The Gilding Pond]
  - [Echo’s Cradle, Talking Cairn]
  - [Rag Thorn, Last Post, The Barefoot Road]
  - [Last Post, The Oubliettes, The Fallen Angel]
  - [The Dueling Ring, Death’s Pear]
  - [Hart’s Trough, The Bonesetter’s Trough]
  - [Saint Hubb’s, Moonless, Godshound]
  - [Seal Fair, Crane Mere]
  - [Drovers’ Crown, Halter Fair, Buckwheat]
  - [Green Choir, Eldermother]
  - [The Red Aspens, Sleepers’ Beech, Robin’s Charnel]
  - [Birthwood, Saucers]
  - [Sailors’ Tithe, Lantern Quay]
  - [Lady’s Hair, The Fishing Hole, Beggar’s Well]
  - [Sky Tarn, Grease Face, The Sky’s Table]
  - [Old Blue, Smiting Stone]
  - [Shepherds’ Lamp, Hornlight]
  - [Castle Drift, Fort Frass, Millstone Edge]
  - [Bellfound, Mortarwife, Barleycrown]
  - [Undercliff, Castle Cornice, Pilings]
  - [Glove Fair, Chalkline]
  - [Leaguer, Hulks, Brandywick]
  - [Axle Fair, Pilgrim’s Halt, Meanwhile, The Royal Coach]
  - [Pilgrim’s Halt, Fair Prospect]
  - [Plowshare, Pikestaff]
  - [Tarry, Pans, Ninety Pillows]
  - [The Kind Hospice, Mirewatch]
  - [Murex, Grandam Haven, Herringbone]
  - [Crabwise, Grandam Haven]
  - [Seven Palms, Bodger’s Mill]
  - [Fledgling Ledge, High Grass]
  - [Saint Wenna’s, Our Lady of Hay]
  - [Marmot Town, Emmet Diggings, Graybeard’s Sett]
  - [Bender’s Pine, The Seesaw]
  - [Giants’ Skittles, Hammer Cairns]
  - [Eel Steeple, Bellwater, The Early Mass]
  - [Ninefathers, The Gowk Hole, Lovers’ Oven]
  - [Dogsthorpe, Bullgate, Castle Gimmer]
  - [Trophy Crag, Lookout Jack, House of Heads]
  - [Deepdelver’s End, Ivory Shafts]
  - [Spinner’s Span, Devil’s Bargain]
  - [Sponge Caves, Kraken’s Jar]
  - [Woad End, Fernseed Priory, The Darkhouse]
  - [Cloud Ford, Rainbow’s Foot, The Old Pipe]
  - [Midge Altar, The Grudge Mill, The Knapperies]
  - [Amberhithe, The Snow Mill, Sun Catcher]
  - [The Supper Ox, Dun Cow’s Pine, Chamois Dairy]
  - [The Dwarf’s Fire, The Lit Window]
  - [Hostage Cross, Saint Ulf’s, Ransom Force]
# Chief towns that lack something which troubles take for granted, such as fire or daylight.
odd-towns:
  - Axle Fair
  - Birthwood
  - Hearthless
  - Hulks
  - Kurgan Cross
  - Long Tether
  - Moonmarket
  - Nightmarket
  - Noonlight
  - Overwinter
  - Raffle
  - Slow Minster
  - Stormgate
  - Third Wish
  - Tiptoe
# By ruin: the sites whose powers or facts would undo its trouble. That choice avoids them too.
spoilers:
  Alder Vaults: [Last Post, Rag Thorn, House of the Fall, Sin Eater’s]
  Alpenglow: [Fort Wicker]
  Aurora Mast: [Pitch Delve, Moth Light, Overwinter, Lidded Cups, The Threshing Floor]
  Barghest Ghyll: [Woe’s Fold]
  Bear’s Bedroom: [Sable Camp]
  Belcher’s Hole: [Old Lookout, Last Post, The Spare Gibbet, Gate of Breath]
  Blackgrape Vault: [Veil, The Parting Trough, Saint Morel, Keelhaul Arch]
  Blackmail Gate: [The Sleeper’s Beacon, Tinder]
  Bloodiron Pits: [The Sleeper’s Beacon]
  Blue John’s: [Alpenglow, Cockscomb Dome, The Rope Party, Petal Well, The Parting Trough]
  Bonemeal Mill: [The Threshing Floor, The Parting Trough]
  Bramblehold: [Heartwood Adit, The Early Mass, Saint Burden’s, The Humming Pine, Manroot, Saint Furrow’s, The Honey Tombs, Goldhorn’s Pulpit]
  Bristle Howe: [Urchin’s Door, Hairy Hands]
  Bruin’s Minster: [The High Mark, The Gorged God, Last Post, Rag Thorn, The Honey Tombs]
  Caller’s Earth: [Last Post, Rag Thorn, The Barefoot Road, Rookhaven, Mastfold, Stirrup Gate, The Gorged God]
  Captain’s Rest: [Keelhaul Arch, The Parting Trough, The Nail Tree]
  Castle Wager: [Woe’s Fold, Toll of Tears, The Key Tree, Gate of Breath]
  Century Hole: [Icehewn]
  Chain Gate: [Woe’s Fold]
  Cockscomb Dome: [Alpenglow, Blue John’s, The Rope Party, The Parting Trough, Petal Well, Keelhaul Arch]
  Convicts’ Luck: [The Pit Mother, Dragon’s Molt]
  Cupel House: [Candlemarket, Alpenglow, Cockscomb Dome, The Parting Trough, Hart’s Trough, Petal Well]
  Dapple Tower: [Sun Catcher, Firebird’s Perch, The Sun’s Door]
  Deepdelver’s End: [The Parting Trough]
  Devil’s Bargain: [Gate of Breath]
  Dragon’s Molt: [Kettles, Tiptoe, Bramblehold, Bristle Howe]
  Dropsy Hall: [The Threshing Floor, Fort Wicker]
  Drum Howe: [Summer Shieling, Little Mercy]
  Dun Ravel: [Woe’s Fold, The Lit Window, Elsewise Arch]
  Dunning Hall: [Chalkline]
  Elver Temple: [The Sky’s Table, The Organ, The Parting Trough, Ironnose’s Stud, Keelhaul Arch]
  Eyrie Keep: [The Icebound]
  Fane of Amends: [Stirrup Gate, The Gorged God, Saint Zhiva’s Waters, Death’s Pear]
  Fane of Steps: [Elsewise Arch, Grudge Well]
  Fernseed Priory: [The Sleeper’s Beacon]
  Fiddler’s Sink: [Death’s Pear, The Treading Floor, Petal Well, The Bonesetter’s Trough, Saint Burden’s, Elsewise Arch]
  Firebreak: [The Burnt Lookout, The Sky’s Table, The Rain Vault, Saltcellar, Cinderlea, Hearthless, Grass Beacon, Muirburn Kirk]
  Fort Hindmost: [Old Bellwether, The Sleeper’s Beacon, Tribute, Old Smoky]
  Fort Mirage: [The Sleeper’s Beacon]
  Fourface: [The Sky’s Table, The Organ, Stormgate]
  Gale Mill: [Windseller’s, Sky Tarn, The Sky’s Table, Wind’s Door, Stormgate]
  Gallowglass Pit: [Woe’s Fold, Century Hole]
  Gate of Breath: [Goldhorn’s Pulpit, Pitch Delve, Tithe Apple, The Sandfall]
  Gaunt’s Sump: [Woe’s Fold, The Spare Gibbet, Poacher’s Perch, The Grudge Mill, Weeping Bridge]
  Goblins’ Flute: [Slow Minster, The Spare Gibbet, Glove Fair, The Stone Host]
  Grafter’s Tower: [Petal Well, The Parting Trough, The Threshing Floor]
  Green Choir: [Hart’s Trough, The Blunt Needle, Hammer Cairns]
  Guide’s Rest: [Icehewn]
  Halfpenny Span: [The Flood Ship, Stopped Water, The Ditchers, Chalkline, Weeping Bridge]
  Hare Mill: [The Sandfall]
  Harpies’ Dome: [The Sky’s Table, The Burnt Lookout]
  Heartwood Adit: [The Sweetwater, The Early Mass, Saint Burden’s, The Humming Pine, Manroot, Rainbow’s Foot, Quinsy, Petal Well]
  Heavylids: [The Quick Way, Quillgate, The Darkhouse, Bramblehold]
  Hollowback Hall: [Jet Stairs, Talking Cairn]
  House of Heads: [The Sweetwater, The Early Mass, Heartwood Adit, Rainbow’s Foot, Saint Burden’s, Petal Well, Grafter’s Tower, Quinsy]
  House of Last Warmth: [Shepherds’ Lamp, Saint Ember, Old Blue, Firebreak]
  House of the Fall: [The Months’ Fire, The Harbor Lamp, Wind’s Door, The Snow Mill]
  Hundred Wives: [Mortarwife, Kurgan Cross]
  Hunt Gate: [The Locked Stags, Washer’s Step, Keelhaul Arch, The Square, Ribbons]
  Hush Level: [Rag Thorn, Elsewise Arch, The Nail Tree]
  Icicle Tower: [The Harbor Lamp, Sky Tarn]
  Improver’s Hall: [The Deer Fence, Both Ways Gibbet, The Parting Trough]
  Ironnose’s Stud: [Keelhaul Arch, The Parting Trough, The Nail Tree, Woe’s Fold, Buckwheat]
  Ivory Shafts: [Talking Cairn, The Kneeling Cow, Mammothgate, The Deer Fence, Old Bellwether, Caller’s Earth]
  Jarl’s Larder: [The Supper Ox, Tusk Hall, The Fishing Hole, Dun Cow’s Pine, Supper Clump, Hungry Grass, Herdsway]
  Jet Stairs: [Talking Cairn]
  Kennel Dykes: [The Sleeper’s Beacon]
  Kneeling Tyrant: [Curse Heap]
  Kraken’s Jar: [Woe’s Fold, Century Hole, Firebreak]
  Lantern Reef: [Low Tide, Last Drop, Hart’s Trough]
  Lapis Deep: [Pitch Delve, Moth Light]
  Lark Tower: [Wren’s Tomb]
  Last Redoubt: [Woe’s Fold, Switchback, Weeping Bridge]
  Linden Hole: [Spindle Heugh, Ironnose’s Stud]
  Marrow Crag: [Wyvern Slates, Wyvern Gap]
  Marten’s Hold: [The Spare Gibbet, The King’s Table]
  Mermaids’ Jail: [The Bitter Mill, Keelhaul Arch, The Parting Trough, Elsewise Arch]
  Midwife’s Knowe: [Supper Clump]
  Mistle Temple: [Green Choir, Hart’s Trough, The Humming Pine, Manroot, Saint Burden’s, Goldhorn’s Pulpit, The Honey Tombs, The Stylite]
  Mother Mud: [Tithe Apple, Pitch Delve, Death’s Pear, Jet Stairs, Talking Cairn]
  Muirburn Kirk: [Firebreak, Grass Beacon, The Burnt Lookout]
  Neap Temple: [Keelhaul Arch, The Parting Trough, The Nail Tree]
  Ninefathers: [Grudge Well, The Gowk Hole, Two Kirks, Peace Oaks]
  Noon House: [Waterthief Post]
  Old Lookout: [Woe’s Fold]
  Ormund’s Dodge: [Thunder King’s Tomb, Thunder’s Mark]
  Our Lady of Hay: [The Moor Pound, Saint Wenna’s]
  Paper Keep: [Pomace, Emmet Diggings]
  Pitch Delve: [The Wintering]
  Queen’s Howe: [Wisht Thorn, Hairy Hands, Nightmares’ Paddock, Tinder, Widdershaws]
  Quiver Howes: [Elsewise Arch]
  Raven Mill: [Ironnose’s Stud, Keelhaul Arch, The Parting Trough, The Nail Tree]
  Reckoner’s Mill: [Wheal Patience, Ruddle Pit]
  Rime Bridge: [Talking Cairn]
  Ringcount: [Elsewise Arch]
  Robin’s Charnel: [Pitch Delve, Crumb Cairn, Saint Seeker’s Post]
  Rootfall: [Three Hoops, Longlog]
  Ruddle Pit: [Saint Morel, The Parting Trough, Hart’s Trough, Petal Well]
  Saint Chilblain: [The Snow Mill, Grease Face, The Sky’s Table, The Months’ Fire, Glove Shrine, Petal Well, Shepherds’ Lamp]
  Saint Hubb’s: [Keelhaul Arch, The Parting Trough, The Nail Tree, Saint Burden’s, Moonless, The Lit Window]
  Saint Wenna’s: [The Sweetwater, Rainbow’s Foot, Saint Burden’s, The Early Mass, Heartwood Adit, Quinsy, Petal Well]
  Saint Zhiva’s Waters: [Stirrup Gate, The Parting Trough, Veil]
  Saltpeter Deep: [The Parting Trough, Saint Burden’s, Saint Morel, Hart’s Trough, Hearthless]
  Seven Lows: [Moth Light, The Nail Tree, Keelhaul Arch]
  Shrieking Mill: [Petal Well, Grafter’s Tower, Seven Sisters]
  Shroudeater’s Acre: [Washer’s Step, The Sun’s Door]
  Sin Eater’s: [The Lee Door, Elsewise Arch]
  Sledge Queen: [Death’s Pear, The Sweetwater, Rainbow’s Foot, The Early Mass, Heartwood Adit, Saint Furrow’s, Quinsy, Saint Burden’s]
  Slumber Spital: [The Needle’s Eye, The Spare Gibbet]
  Specter Light: [The Sun’s Door, Firebird’s Perch, Sun Catcher, The Organ, Mist Kitchen]
  Spite Peel: [Grudge Well]
  Spoils House: [Saint Seeker’s Post, Crumb Cairn, Storkhaven]
  Spriggan Bal: [Cradle Tor]
  Starwatch: [Second Moon]
  Stirrup Gate: [Chalkline]
  Sun’s Cellar: [Tiptoe, Kettles, Talking Cairn, Jet Stairs]
  Tanned Kings: [Saint Furrow’s, The Early Mass, Heartwood Adit, The Sweetwater, Bramblehold, Weeping Bridge]
  Taproot Shaft: [Firebird’s Perch, Sun Catcher, The Sun’s Door, Dovecote, Root Well]
  The Bitter Mill: [Saint Morel, The Parting Trough, Last Post, Rag Thorn, The Gorged God, Saint Zhiva’s Waters, Ruddle Pit, Three Hoops]
  The Blind Granary: [The Supper Ox, Tusk Hall, Dun Cow’s Pine, The Fishing Hole]
  The Breathless: [The Sun’s Door, The Sleeper’s Beacon]
  The Bride Barge: [Gate of Breath, The Bitter Mill]
  The Castings: [Wren’s Tomb]
  The Cold Court: [Saint Morel, The Parting Trough, Saint Burden’s, Blackgrape Vault]
  The Cold Still: [Candlemarket, Nightmarket]
  The Dry Span: [The Sleeper’s Beacon, Weeping Bridge, Castle Furlong]
  The Early Mass: [The Sun’s Door]
  The Ebb Shrine: [The Flood Ship, Last Drop, Anchorage, Stormgate]
  The Glass Dun: [The Sky’s Table]
  The Gorged God: [Hart’s Trough, Hindwell Abbey, The Gilding Pond]
  The Gowk Hole: [Lovers’ Oven, The Needle’s Eye, The Sleeper’s Beacon]
  The Great Lodge: [Summer Shieling]
  The Grudge Mill: [Grudge Well]
  The Hare House: [Century Hole, The Sky’s Table, Wind’s Door, The Snow Mill, Shepherds’ Lamp, Grease Face]
  The High Seabed: [Dowser’s Folly]
  The Honey Tombs: [The Sweetwater, Saint Burden’s, The Stylite, Bruin’s Minster, Rainbow’s Foot, The Early Mass, Heartwood Adit, The Humming Pine]
  The Hushings: [Knucker Shaft, The Wet Bride, Sweetwater Eye, The Parting Trough, Saint Morel]
  The Icebound: [Hunt Gate, Jawbone Gate, The Locked Stags, The Sun’s Door, The Sleeper’s Beacon]
  The Kind Hospice: [Farewell, The Barefoot Road]
  The Knapperies: [Arrow Shrine, The Sleeper’s Beacon]
  The Lazaret: [The Sweetwater, Saint Burden’s, The Early Mass, Heartwood Adit, Rainbow’s Foot, The Honey Tombs, The Humming Pine, Manroot]
  The Leechery: [The Bitter Mill, Century Hole]
  The Long Yawn: [Winterlong, Overwinter, The Supper Ox, Tusk Hall, Pitch Delve]
  The Ninth Wagon: [Weeping Bridge, The Little Bag, The Ditchers, Gate of Breath]
  The Oar Barrow: [The Slave Galley, Weeping Bridge]
  The Otter Gate: [The Flood Ship, Stopped Water]
  The Oubliettes: [Kitewatch, Last Post, Burning Glass, The Spare Gibbet]
  The Outriders’ Barrow: [Saint Furrow’s, The Square, The Sleeper’s Beacon, The Ditchers]
  The Pit Mother: [The Dale Table]
  The Rain Vault: [Saint Zhiva’s Waters, The Gorged God, Fane of Amends, The Bitter Mill, Rag Thorn, Saltcellar, The Sky’s Table, The Burnt Lookout]
  The Red Aspens: [Firebird’s Perch, Sun Catcher, The Sun’s Door, Evershade, Fort Wicker, Candlemarket]
  The Royal Anne: [Weeping Bridge]
  The Royal Coach: [Elsewise Arch]
  The Slave Galley: [The Oar Barrow, Woe’s Fold, Weeping Bridge]
  The Snow Mill: [The Months’ Fire, Chalkline, The Sky’s Table, The Harbor Lamp]
  The Stone Host: [The Spare Gibbet, The Tent Pole, Saint Petrel, Hammer Cairns]
  The Stump Light: [Heavylids, Saint Seeker’s Post, Crumb Cairn, Vulture Court, Dowser’s Folly, The Darkhouse, Woad End]
  The Threshing Floor: [Chalkline]
  The Treading Floor: [Fiddler’s Sink, Elsewise Arch]
  The Wintering: [Bramblehold]
  The Wolf Minster: [Trail’s End, Tribute]
  The Woodcutter: [Hammer Cairns, Last Post, Talking Cairn, The Gorged God]
  The Wooden Horse: [Oilgate, The Threshing Floor, The Sleeper’s Beacon]
  Thinstone Adit: [Grindle, Eyrie Keep, Sky Tarn, Windseller’s, Icicle Tower]
  Three Hoops: [Dowser’s Folly, Dunking Jenny, Seven Sisters, The Sitting God, House of the Fall, Sin Eater’s]
  Thunder Hollow: [The Deer Fence, Herdsway, Hairy Hands, Mother of Mules]
  Thunder King’s Tomb: [Thunderstead, The Sun’s Door, Smiting Stone]
  Toll of Tears: [The Key Tree, Woe’s Fold, The Royal Coach, The Gnomon, Jet Stairs, The Blunt Needle]
  Toothpull Adit: [The Sleeper’s Beacon]
  Truffle Deeps: [Crabwise, Bramblehold, Bristle Howe]
  Tryst Bridge: [Elsewise Arch, The Nail Tree, Keelhaul Arch, The Parting Trough]
  Tusk Hall: [The Deer Fence, The Kneeling Cow, Mammothgate, Talking Cairn, Ivory Shafts, The Supper Ox]
  Twain’s Den: [Peace Oaks, Grudge Well, Thingstead, Saint Ulf’s]
  Twist Tower: [The Sky’s Table]
  Weeping Bridge: [Vinegar Stone, Skullmare]
  Wheal Patience: [Elsewise Arch]
  Whistler’s Stockade: [Saint Seeker’s Post, Two Saddles]
  Windseller’s: [The Hung Supper, The Rope Party, The Sandfall]
  Wind’s Door: [The Growing Post, The Snow Mill, The Sky’s Table, Grease Face]
  Wispwright’s: [Last Post, Rag Thorn, The Barefoot Road, The Bitter Mill, The King’s Table, Saint Morel, Supper Clump]
  Wren’s Tomb: [Thinstone Adit, Lapis Deep]
  Wyvern Slates: [Marrow Crag, The Wintering, Toadstone]
