format: 1
# In a realm, a settlement's first victim of each kind gets the trade and crime of one of these,
# and a gazetteer tells the rest. [town] is where [victim] was put to death.
cases:
  Headless:
    - trade: a pewterer
      crime: passing false coin
      where: The doorstep of a moneylender’s shuttered house
      where-wild: A lone hut with spoiled coins trodden into the floor
      sign: "A peevish voice is complaining about the cold, and about somebody else’s knees."
      rumor: "Crouch the moneylender hasn’t opened for three days. I heard him last night, though, and he sounded taller."
      truth: "The pewterer was guilty, and struck the coins for a moneylender, Jasper Crouch. Three nights ago it pulled off Crouch’s head, and wears it now. The head can still see and speak, and complains."
      plea: "Crouch’s clerk, Nesta Pugh, cannot return the pledges of half [town] without the word that opens his strongbox. She offers 120 gp for it, and lends the pewterer’s skull, which Crouch used as a paperweight."
      rest: "Putting the skull into its hands ends it, and silences Crouch, so question him first. He trades the word, “Arrears,” for a promise of a fine funeral. He cannot stop the body from grabbing, but will blind it by shutting his eyes if promised mourners too."
    - trade: a fiddler
      crime: playing a rude song at a sentencing
      where: The yard behind the inn, where dances were held
      where-wild: A trampled dancing ring at a deserted camp
      sign: "Bare footprints go heel and toe through a jig, and straight into a post."
      rumor: "No decent jig here since the fiddler died. But tap your foot in the wrong place, and something taps back."
      truth: "The headsman dropped the head into a sack with five others, and has since forgotten which skull is whose."
      plea: "Barnaby Thrupp, who led the dances in [town], misses the music and offers 70 gp. He remembers the headsman’s sack, and a chipped front tooth. The fiddler’s sister, Gwen, remembers a broken nose, if anyone asks her."
      rest: "Put the right skull into its hands. The headsman, Old Mabbott, rents out the sack for 10 gp. Three skulls have chipped teeth, three have broken noses, and only one has both. Handed a wrong one, it attacks the giver. It dances for as long as anyone stamps out a jig, and cannot grab meanwhile."
    - trade: a goatherd
      crime: preaching without leave
      where: The lane behind the house where pilgrims line up
      where-wild: An empty goat pen beside the track
      sign: "Pilgrims’ tin badges lie scattered about, each stamped with a little skull."
      rumor: "A penny to kiss the martyr’s skull! I knew that martyr, and never heard a word that wasn’t about goats."
      truth: "The goatherd only shouted at goats, but a passing judge heard blasphemy. The skull is now shown as a martyr’s, and pilgrims pay to kiss it."
      plea: "Dilys Harbottle of [town] lost a brother to the thing, and offers 90 gp. She knows that the skull lies in the house of Ambrose Feake, whose takings also feed eleven paupers."
      rest: "Put the skull into its hands. Feake sleeps beside his relic, with two men (AC 7 [12], HD 1, hp 5, cudgel d6, Mv 120, Ml 7) at the door. Feake offers to trade it for a better wonder: let his pilgrims watch the handing over. Twenty come, singing, which draws the thing, and any who freeze in fear must be dragged clear."
    - trade: a toll keeper
      crime: murdering seven travelers
      where: The way in, beside a fallen toll bar
      where-wild: A ruined toll hut on the track
      sign: "Seven pairs of boots stand in a row, and no two are the same size."
      rumor: "That Vaughan lad carries a basket everywhere and never sleeps. I’ll swear I heard it ask him for a toll."
      truth: "The toll keeper killed all seven and buried their goods. The head still talks, and knows that it will die for good when the body takes it back."
      plea: "Rhodri Vaughan, son of the seventh traveler, dug the head up in [town] and has not slept since. He hands it over in a basket, with 100 gp."
      rest: "Put the head into its hands. On the way, the head screams for help at every passerby. Then it offers to locate the loot (300 gp, under its old doorstep) if spared for one more night. That offer is honest, but tonight the body will kill a peddler unless someone keeps it busy."
    - trade: a lady’s groom
      crime: stealing a christening cup
      where: Outside the burial ground, as near as servants may go
      where-wild: A mounting block beside a disused riding track
      sign: "A lady’s glove lies on the ground, smoothed flat by much stroking."
      rumor: "Four servants to guard one old lady’s grave! What do the Quarleses think she took with her?"
      truth: "The groom was innocent, and secretly loved by Dame Honor Quarles. Her dying order was to put the head in her coffin."
      plea: "Her nephew, Piers Quarles, offers 150 gp to end the scandal in [town], and swears that dogs took the head. The gravedigger, Iolo, says that he was paid double to ignore a hatbox."
      rest: "Put the head into its hands. Piers has set four servants (AC 9 [10], HD 1, hp 4, staff d6, Mv 120, Ml 6) to guard her grave, and pays nothing if the secret gets out. The guards can be drugged or drawn off. Or lead the thing there by shouting, and dig while they stand frozen. It climbs in beside the lady and lies still."
    - trade: a thatcher
      crime: striking a lord’s steward
      where: Under the eaves of a half-thatched house
      where-wild: A lone hut with half its roof mended
      sign: "A tooth drawer’s handbill has been torn to pieces by somebody in a temper."
      rumor: "The thatcher had the finest teeth I ever saw. Funny thing, I saw two just like them yesterday."
      truth: "The thatcher had a hot temper and perfect teeth. A traveling tooth drawer, Lemuel Dunnock, bought the skull for his stock."
      plea: "The thatcher’s father, Huw Bevan of [town], sold it to pay for the coffin, and is ashamed. He offers his two mules. Dunnock left yesterday, on foot, and his handbills name his next stop, a farm six miles down the road."
      rest: "Put the skull into its hands, with every tooth in place, since it counts them. Dunnock takes 15 gp for the skull, and admits that two teeth are now in the mouth of a prizefighter, Big Maud, who travels with him. She will stake them on a wrestling match, won by the first to take two falls (d20 plus Strength, and hers is 16)."
    - trade: a chandler
      crime: signaling to the enemy
      where: Under the window of the shut candle shop
      where-wild: A lone hut with a candle stub in the window
      sign: "There is a smell of tallow, and a man’s voice is calling for Carys."
      rumor: "Edmund the carter was buried short on Monday, and his wife says that she’s spoken to him since."
      truth: "The candle in the window was for a friend who was out late. Soldiers burned the head, and the body now wears the head of a carter, Edmund Lisle, who can still see and speak, and will for a week."
      plea: "Carys Lisle of [town] asks for an escort to say goodbye to her husband, and offers 60 gp. She mentions that a wax mask of the chandler’s face still hangs over the shop, and that the gravedigger kept the ashes."
      rest: "Build a head from the mask and the ashes, and put it into its hands. But Edmund begs for that week, and shouts warnings to the body. Only Carys can persuade him, and she needs five rounds with nobody being grabbed."
    - trade: a mapmaker
      crime: leaving a baron’s estate off the map
      where: The burial ground, pacing out the rows
      where-wild: A cairn from which the old maps were measured
      sign: "Groping fingers have drawn a neat map in the dirt, showing two graves."
      rumor: "Two beheaded in one day, and the undertaker without her spectacles. The well has tasted odd ever since."
      truth: "The mapmaker died on the same day as a sheep stealer, and the heads went into the wrong coffins. The thief has not noticed, and lies quiet. The mapmaker climbed out, and threw the thief’s head down the well."
      plea: "An undertaker of [town], Tabitha Goodrich, admits the mistake and offers 75 gp. She points out the thief’s grave, and mentions a splash in the night. She warns that the thief’s hands keep patting his borrowed head."
      rest: "Dig up its own head and put that into its hands. But the thief rises as a second Headless if left with nothing on his neck for three rounds. Fish his head out of the well first, or slip him a turnip, which fools him for an hour."
    - trade: a wrestler
      crime: breaking a champion’s neck
      where: The old wrestling ring behind the inn
      where-wild: A roped ring at an abandoned fair camp
      sign: "Smashed boxes lie about, and there is a strong smell of old cabbage."
      rumor: "If Stroud asks you to carry a parcel, ask what odds he’s giving on your coming back."
      truth: "The wrestler was paid to do it by Gethin Stroud, a bookmaker. Stroud now sends his debtors to meet the thing, and it has worn three of their heads."
      plea: "Stroud offers 200 gp in [town] to anyone who will carry it a sealed box, which he says holds its head. He has bet heavily that the carriers will die. The potboy, Alf, holds the stakes and talks too much."
      rest: "The box holds a cabbage. The head that the thing now wears belongs to Stroud’s cook, who can still speak, and calls out that the real skull is in Stroud’s flour bin. Put that skull into its hands. Stroud pays only if he is asked before witnesses."
  Hungry Head:
    - trade: a pastry cook
      crime: licking a lord’s wedding cake
      where: Under the kitchen step of the inn
      where-wild: The cold oven of a deserted camp
      sign: "An empty pie dish has been licked clean and pushed around in circles."
      rumor: "Our jailer has been living on top of his wardrobe. He’s gone right off goose, too."
      truth: "The cook was promised a last meal, and ordered a goose pie. The jailer, Simeon Tuck, ate it."
      plea: "Tuck has lost three toes, and offers 60 gp from the top of a wardrobe in [town]. It leaves its haunt to hunt him, and he claims not to know why. Anyone who listens to its gibbering makes out “Tuck, bring my goose pie.”"
      rest: "It dies content if Tuck himself serves it a goose pie. The cook’s apprentice, Megan, saw him eat the first, and bakes another only after he begs her pardon at the well. It prefers ankles to pastry, so keep them out of reach. Tuck bolts if it bites him, and he is slow."
    - trade: a courier
      crime: losing a sealed pardon
      where: The hitching rail outside the inn
      where-wild: A milestone on the old couriers’ track
      sign: "Several withered bodies lie along the way, all headless, all pointing in one direction."
      rumor: "There was a pardon signed for the Prosser boy, and he’s still in chains. Only the courier knew where it went."
      truth: "The courier hid the pardon from robbers, and was beheaded before being allowed to explain. Whenever it grows whole, it sets off for the hiding place, but the new body withers on the way."
      plea: "Eluned Prosser of [town] has a brother still in chains for want of that pardon. She has watched the thing take the same road twice, and offers 110 gp to learn why."
      rest: "Carry it down that road in a bucket until it stops gibbering, at a cairn. It needs hands to show which stone, so volunteers must give it nine bites. Once whole, it digs out the pardon and runs, waving a receipt. Catch up and sign for the delivery, and it drops dead."
    - trade: a rat catcher
      crime: breeding the rats
      where: The lane behind the store, marked out in laps
      where-wild: A racecourse scratched around a lone cairn
      sign: "Torn betting slips litter a wet furrow that runs in a perfect oval."
      rumor: "Fancy yourself a runner? See the Gudgeon brothers on race day, and wear thick socks."
      truth: "The rat catcher did breed them. The head was thrown away, and two brothers have found that it races well."
      plea: "Widow Agnes Tolliver of [town] offers 80 gp, because her son has bet away the house. Ned and Noll Gudgeon net the thing for their weekly races, in which runners stake money on outpacing it. Their bandaged hands show that they feed it seven bites beforehand, to make it fast."
      rest: "Between races it strains toward the Gudgeons’ locked handcart, which holds its body. They will stake the key on a race of ten laps. Run unburdened, and strew obstacles, which trip it on 2 in 6 each lap. At Mv 100 it loses to any faster runner, and to anyone if it trips four times. Laid at its own neck, the head knits on and dies."
    - trade: a portrait painter
      crime: painting a duchess exactly as she looked
      where: Under the window of the painter’s empty house
      where-wild: A lone hut with an easel still standing outside
      sign: "A shriveled, headless body lies here, perfect down to somebody else’s freckles."
      rumor: "It bit me twice, and next day I found a little arm with my own tattoo on it."
      truth: "The painter could only ever copy. Each body that it grows is a perfect likeness of the person bitten, scars and all, but withers within days."
      plea: "Idris Cheetham of [town] offers 100 gp to have it fetched, and held while it bites him three times a day, as a cure for gout. He does not limp. The storekeeper knows that he owes 900 gp, and has ordered a coffin in his own size."
      rest: "It peers into every puddle, and dies content if it grows whole and sees its work in a mirror. Cheetham (AC 9 [10], HD 1, hp 5, hatchet d6, Mv 120, Ml 6) means to behead it first, leave the body as his own corpse, and flee, while the head rolls free. His wife, Nerys, would inherit the debts. She owns a mirror, and matches his fee if told."
    - trade: a shepherd
      crime: sheltering a deserter
      where: The sheep pen behind the last dwelling
      where-wild: A shepherd’s hut with a stool by the door
      sign: "Bloody bandages lie beside a small smock, a larger one, and a larger one still."
      rumor: "Blodwen Rees buried her only child, yet some weeks she buys supper for two. She’s looking dreadfully pale."
      truth: "The shepherd’s mother, Blodwen Rees, lets it bite her until it is whole. She then has her child back for a week, until the body withers."
      plea: "Her neighbor, Martin Oakshott, sees her growing weaker, and offers 50 gp and a trained sheepdog. She tells all [town] that her bandages cover boils. Anyone who follows her at dusk sees the truth."
      rest: "The next feeding will kill her. It gibbers, “Anyone but Mother.” If others give the nine bites, the shepherd becomes whole, and dares at last to ask for burial. Blodwen will not believe that from anyone else. It dies when she says good night at the graveside. If attacked, it is defended by Blodwen (AC 9 [10], HD 1, hp 2, shears d4, Mv 90, Ml 12)."
    - trade: a kennel keeper
      crime: teaching a lord’s wolfhounds to beg
      where: The empty kennels behind the largest house
      where-wild: A hunters’ camp with a row of empty kennels
      sign: "Paw prints run everywhere, and the babbling moves much faster than anything could roll."
      rumor: "If an old dog drops something at your feet and wags her tail, climb on the nearest thing."
      truth: "The keeper’s old dog, Biscuit, will not accept the death. She carries the head about by its hair, at Mv 150, and sets it down near ankles so that it can eat."
      plea: "A gravedigger of [town], Crispin Lovelace, has buried it four times, and each time Biscuit dug it up. He offers 90 gp, and will not have her hurt. He recalls that she obeyed one voice only."
      rest: "It stays dead if it lies one night in its grave. Five bites grow it enough chest to speak. If asked, it then orders Biscuit to follow a new owner, but first questions each candidate about walks and bones, and bites at a bad answer. It wants to hear two walks a day, and never a chicken bone. At nine bites in all it is whole, and leaves with the dog."
    - trade: a poisoner
      crime: killing four lodgers
      where: The cellar steps of a closed lodging house
      where-wild: A lone hut that once took in lodgers
      sign: "Dead flies lie along a wet furrow that smells faintly of garlic."
      rumor: "That lady upstairs has bought eight goats, and keeps asking whether any wizards ever pass through."
      truth: "The poisoner was guilty, and has a partner still living, Lettice Marl. Each body that it grows soon withers, but she has learned that one will last if its ninth bite is taken from a spellcaster."
      plea: "Lettice, lodging in [town], offers 200 gp to have it brought to her unharmed, and warns that poison would kill it. She asks twice which of the party knows magic. The innkeeper remembers her from the trial, and has seen arsenic in her room."
      rest: "One bite of a ham dosed with that arsenic ends it. If the thing is delivered instead, Lettice (AC 9 [10], HD 2, hp 7, dagger d4, Mv 120, Ml 7) lets it bite eight tethered goats, serves the party drugged wine (save vs. poison or sleep for an hour), and unlaces the spellcaster’s boots."
    - trade: a bowls maker
      crime: weighting the bowls at a lord’s match
      where: The strip behind the inn where bowls are played
      where-wild: A level stretch of track where carters play bowls
      sign: "Dozens of wet furrows start off the same way, and then swerve."
      rumor: "Tarr has all the bowls trade now. He never burns a stick from that woodpile, however cold it gets."
      truth: "The maker’s rival, Oswin Tarr, put lead in the bowls. Afterward he bought the body, and buried it in secret so that the dead could not accuse him."
      plea: "Sian Maddock, the maker’s old apprentice, offers 85 gp in [town]. She has noticed that it always rolls toward one spot, until some ankle distracts it."
      rest: "Set it down at the inn and at the well, and sight along its tracks: the lines cross at Tarr’s woodpile. Dig there, and let it roll in to join its body. That means clearing its path of ankles on a busy day, while Tarr, who has guessed, turns loose his twelve pigs."
    - trade: a tooth drawer
      crime: pulling the wrong tooth from a general
      where: Behind the store, where teeth were drawn on market days
      where-wild: A wayside booth under the sign of a tooth
      sign: "Everything hard has been gnawed, and always with the left side of the mouth."
      rumor: "The thing that bit me had its cheek swollen up like an apple. I almost felt sorry for it."
      truth: "The tooth drawer’s hand shook because of a raging toothache, which has outlived the rest of the body. Biting is all that eases it."
      plea: "Cadoc Wynne, who held the patients down, offers 40 gp and a healing potion in [town]. He lends the pincers, and says that his employer had four black teeth, and always screamed at cold water."
      rest: "Pull the bad tooth, and it sighs and dies. Each try needs one person to hold it and another to roll under Strength, and a failure or a wrong tooth earns a bite. Cold water, dripped on each in turn, finds the right one. It bolts at the sight of pincers, so hide them. After four bites it has arms to fight back with."
  Brokeneck:
    - trade: a puppeteer
      crime: giving a sheriff’s voice to a wooden pig
      where: A tattered puppet booth behind the inn
      where-wild: A show wagon abandoned beside the track
      sign: "Small nooses hang in a row, each with a wooden cross for working it."
      rumor: "They say those hanged things obey whoever has the rope. Our watchman tried it, and somebody had got there first."
      truth: "The thing must obey whoever holds its noose. But the puppeteer understood strings, and now holds its own noose. One hand props its head, and the other never lets go."
      plea: "Aldous Penhale, a watchman of [town], offers 120 gp. He once grabbed the rope, to no effect, and lived only because he dropped his lantern. He saw the thing pause to admire the shadows, and suggests asking its old partner why."
      rest: "It cannot watch a puppet badly worked without taking over, as its old partner, Jenny Sprake, will tell you. She lends the pig, if promised it back. Put on a dreadful show. It needs both hands for the strings, so its head flops and it sees nothing. Grip the noose then, with an attack roll at +4, and order it to stay dead. After a miss, it drops the pig and attacks."
    - trade: a rope maker
      crime: selling rotten rope to the hangman
      where: The long alley where rope was laid
      where-wild: A wayside gallows with two broken ropes
      sign: "Rotten strands of hemp lie along a line of tiptoe prints."
      rumor: "Morwenna Gale was hanged last spring, and she’s very well, thank you. It’s the rope maker she grieves for."
      truth: "The rope maker spoiled the rope on purpose, to save a friend, and was hanged with what remained of it."
      plea: "That friend, Morwenna Gale, walked free when her rope broke. She offers 70 gp in [town] to give the rope maker peace, and warns that the noose will snap at the first hard pull."
      rest: "It obeys whoever holds the noose, but the rope parts after a single word of command. “Stop” holds it for three rounds. In that time, someone must splice sound rope to the stump (roll under Dexterity, once a round, if Morwenna has taught the knack), and then order the thing to stay dead. It comes for anyone who is tying up a prisoner."
    - trade: a card player
      crime: holding five kings
      where: The back stairs of the inn, by the card room
      where-wild: A carters’ camp with a barrel for a card table
      sign: "Tiptoe prints hurry off on errand after errand, past a dropped king of spades."
      rumor: "Careful what you wish for around here. Somebody’s been getting it, and the hens are exhausted."
      truth: "The hangman cut three lengths from the noose and sold them for luck. The thing obeys anyone who holds a piece, at any distance, and has been acting on idle remarks."
      plea: "Bronwen Ash of [town] offers 130 gp. She said that her landlord could go to the devil, and he was found down the well. Then she wished aloud for eggs, and woke beside two hundred. She fiddles with a bit of hangman’s rope as she talks."
      rest: "All three holders must order it to stay dead, in one breath. For a drink, the hangman explains this and names the other two. Old Noakes mutters threats in his sleep, and must be woken gently. Silas Crake (AC 8 [11], HD 2, hp 8, knife d4, Mv 120, Ml 8) has guessed the secret, and keeps his piece in his boot, where he needs a round to reach it."
    - trade: a bailiff
      crime: serving a writ on a bride at the altar
      where: The water trough beside the well
      where-wild: A still pool beside the track
      sign: "Tiptoe prints circle a puddle, as though creeping up on it from behind."
      rumor: "We hanged the old bailiff, but nobody thought to ask for the badge. Poor Dabb can’t start without it."
      truth: "The bailiff was guilty, and is still technically in office. Being a lawman, it stalks its own reflection, as anyone sees who watches it pass a puddle."
      plea: "Humphrey Dabb has been named the next bailiff of [town], and would like to live. He offers 65 gp. The post cannot pass to him until the old badge is handed in, and the thing is wearing it."
      rest: "It obeyed Dabb once, when he caught its noose, and now keeps that under its coat. A large mirror holds its attention for three rounds. Undo the coat’s two buttons (roll under Dexterity, one try a round) and grip the noose, and the thing obeys an order to stay dead. Dabb’s jilted sweetheart, Olwen, owns such a mirror."
    - trade: a tanner
      crime: emptying a vat over a magistrate
      where: The stinking yard behind the tanner’s house
      where-wild: Some abandoned tanning pits beside the track
      sign: "There is a reek of wet hides, and something close by is sniffing."
      rumor: "It only ever goes after the law. So why is it trailing around after one of Wren’s burglars?"
      truth: "The tanner meant to do it, and can now smell an officer of the law through any disguise."
      plea: "A housebreaker called Sparrow offers 140 gp in [town] to have it ended quietly. It leaves its haunt to follow her, and she will not say why. Her boots are watch issue. She is a constable, and has spent a year working her way into Tobias Wren’s gang."
      rest: "Sparrow knows that it obeys whoever grips its noose. Order it to stay dead. Wren (AC 7 [12], HD 3, hp 13, sword d8, Mv 120, Ml 8) suspects a spy, and is marching all six of his people (AC 8 [11], HD 1, hp 4, dagger d4, Mv 120, Ml 7) to the thing tonight, to see whom it picks. Sparrow can swear in a deputy and hand over her badge, which draws it off. Or get the noose unseen, and have the thing pick Wren."
    - trade: a court usher
      crime: teaching a parrot to overrule the judge
      where: The inn porch, where the traveling court sits
      where-wild: A roofless shelter where judges change horses
      sign: "A green feather drifts down, and a harsh little voice cries, “All rise!”"
      rumor: "I was told to be silent by a bird, and then something came up behind and saw to it."
      truth: "The thing obeys whoever holds its noose, and the parrot has perched on the knot ever since. The bird knows three orders: “All rise,” “Silence,” and “Take him down.”"
      plea: "Ellis Godbold of [town] was taken down, and wears a brace on his neck. He offers 100 gp. He shared lodgings with the usher, and says that the parrot learns anything that it hears ten times, if paid in figs. The store has figs."
      rest: "Teach the bird to say “Rest in peace.” That takes ten rounds within earshot, and each round it gives one of its old orders (d3). The thing then hoists someone off the ground, throttles whoever is speaking, or attacks the tallest. Anyone who grabs for the noose gets “Take him down” at once."
    - trade: a porter
      crime: breaking curfew
      where: The lane that leads to the midwife’s door
      where-wild: A sentry box on a lonely stretch of track
      sign: "Hurrying tiptoe prints stop short at the same spot, again and again."
      rumor: "Young Lorne has paid me back a penny I’d forgotten, and shaken my hand. He had his old uniform on."
      truth: "The porter was fetching help for a birth. A young sentry, Dafydd Lorne, made the arrest, and never dreamed that his captain would hang anyone for it."
      plea: "Dafydd’s wife, Prudence, offers 55 gp, all they have. Dafydd has put on his old uniform and set off from his door in [town] to let the thing kill him. He has an hour’s start, and is stopping to pay debts along the way. She has heard that it obeys whoever holds its noose."
      rest: "Overtake him, or use him as bait. Dafydd (AC 7 [12], HD 1, hp 5, spear shaft d4, Mv 120, Ml 10) fights off rescuers until he is told that the baby lived, as the neighbors all know. When the thing creeps up behind him, grip the noose, and it must obey. Ordered to speak, it forgives him. Ordered to stay dead, it does."
    - trade: a locksmith
      crime: helping prisoners escape
      where: The lane of rented cottages behind the store
      where-wild: The track by which the bailiffs come
      sign: "Eviction notices lie trodden in the dirt, beside a long smear of grease."
      rumor: "Not one family turned out in a year! Take off that brass buckle, friend, and don’t ask why."
      truth: "The locksmith freed nine debtors. Fear of the thing has since kept every bailiff away, and nobody has been evicted for a year."
      plea: "A landlord, Sir Roger Maule, offers 300 gp to end it. His tenants in [town], led by Hester Quill, offer a safe house for life to leave it be. Last week it killed a carter who merely wore a brass buckle."
      rest: "It obeys whoever grips its noose: order it to stay dead. Hester has greased the rope, as her hands show, so sand or a hook is needed. She will help lure it, with a stolen warrant, if the party swears to keep its end secret, so that bailiffs stay away. That forfeits Maule’s money."
    - trade: a steeple mender
      crime: spitting on a judge from above
      where: The rooftops around the well
      where-wild: A tall beacon frame beside the track
      sign: "A rope’s end slides by, and a muffled bell clunks somewhere overhead."
      rumor: "Old Coote the beadle used to run whenever he heard jingling. Now it’s stopped, and he’s worse."
      truth: "It was an accident, but a very good shot. The mob used a bell rope, and nobody could reach to untie the handbell that some joker added."
      plea: "Emrys Coote, a retired beadle in [town], offers 80 gp. It leaves its haunt to stalk him. The jingle used to warn him, until it stuffed the bell with rag. He reports that it now keeps overhead, and drags sixty feet of rope."
      rest: "It obeys whoever holds the rope, whose end trails a full round behind it. Parade Coote in his hat, let the thing follow him, and grab the end. Orders travel down that much rope slowly, taking three rounds, so Coote must keep running. Order it to stay dead."
  Whimpering Haunt:
    - trade: a grain factor
      crime: hoarding in a famine
      where: A barred cell behind the store
      where-wild: A barred cell in an abandoned granary
      sign: "Someone is counting sacks in a whisper, and a very fat mouse waddles by."
      rumor: "Our lane is down to boiling harness, and the grain factor’s mice can hardly get through their holes."
      truth: "The factor was guilty, and was locked in a cell by the neighbors, who never found the hoard. It is under the floor of the factor’s house."
      plea: "Joan Pettifer offers her mother’s 60 gp necklace to end the crying. Food is so short in her corner of [town] that no neighbor will sell a meal. She mentions that the mice in the factor’s empty house are fat."
      rest: "Feed it 18 meals without a pause. The hoard holds enough for 200, but the starving neighbors follow the porridge wherever it goes, and will seize the pot halfway through. Feed them first, or post a guard. It pushes the bowl away sooner, at 12, if it sees them eating."
    - trade: a lord’s taster
      crime: eating the whole dish
      where: The scullery passage of the inn
      where-wild: A barred cell in a ruined hunting lodge
      sign: "Between sobs, a faint voice says, “But we have had the soup.”"
      rumor: "Don’t order anything. The cook did somebody a kindness, and now nothing gets as far as the table."
      truth: "The taster had a fine palate, and death has not dulled it. It will not take the same dish twice."
      plea: "Gwilym Sayce, a cook at the inn in [town], gave it two bowls of the same soup, and has been ravenous ever since. He offers 100 gp, and explains the trouble with his mouth full. He recovers when it rests."
      rest: "Serve it 14 different dishes without a pause. The inn can manage eight, and the store three. The rest must be foraged, begged or invented, and it accepts anything that is announced with a grand enough name. Gwilym insists on coming to help, and eats any dish left unguarded."
    - trade: a basket maker
      crime: owing nine silver pieces
      where: A forgotten lockup behind the burial ground
      where-wild: A forgotten lockup beside the track
      sign: "An old man’s voice says, “And here’s another,” and then yawns."
      rumor: "Old Garrod went out at dawn with one loaf and a kind heart, and he isn’t back."
      truth: "The jailer went to a wedding and forgot the prisoner. Now a kind old man has begun to feed the thing, and dares not stop."
      plea: "Ffion Garrod runs through [town] shouting for help, and offers 75 gp. Her grandfather has been feeding it one loaf since dawn, a crumb at a time, and has about four hours of crumbs left."
      rest: "It needs 20 meals without a pause. Gather them and get there in time. Ffion knows that the nine silver pieces were owed to a grocer, Obadiah Flint. He triples his prices on hearing of the need. Reminded of that debt before his customers, he gives the food free and lends a pony. The old man is dozing off."
    - trade: a beggar
      crime: stealing from an offering dish
      where: The gate of the burial ground, always well swept
      where-wild: The swept step of a wayside shrine
      sign: "The ground has been swept spotless, around a heap of untouched coins."
      rumor: "That beggar swept for the parson a whole month, and never took a penny in charity. Odd sort of thief."
      truth: "The beggar was proud, and took only what was owed for a month of sweeping. It still will not take charity, and weeps over gifts as it swallows them."
      plea: "Parson Wilfred Amory, who withheld the wage, offers 90 gp in [town]. He says only that alms do not fill it: his curate gave it forty meals, ran out, and went mad. The curate keeps repeating, “Not a gift.”"
      rest: "Only earned food counts. Give it a broom, let it sweep, and pay it 16 meals without a pause. Amory must hand over the first, calling it wages, which admits that he lied at the trial. He would rather double the fee."
    - trade: a cheesemonger
      crime: giving short weight
      where: Under the loading step of the store
      where-wild: A barred shed at a deserted dairy camp
      sign: "A trail of dropped food leads toward the crying, and a stout dog follows it."
      rumor: "Budge counted those meals twice, and it still wasn’t full. Short measure, same as when it sold cheese."
      truth: "The cheesemonger’s scales were false. So is its bowl, which has a hole in it, and half of every meal drops through."
      plea: "Rhiannon Budge of [town] offers 70 gp. Her brother counted out the 15 meals that a wise woman prescribed, ran out, and burst. She noticed that his dog came home remarkably full."
      rest: "Feed it 30 meals without a pause, or mend the bowl and feed it 15. Anyone who looks from below sees the hole. It clutches at whoever touches the bowl, unless offered a trade, and it whimpers for its own brass scale pan. That is nailed over the store door as a warning."
    - trade: a hired mourner
      crime: getting hiccups at a duke’s funeral
      where: The mourners’ shelter at the burial ground
      where-wild: A row of wayside graves under a cairn
      sign: "Someone is weeping beautifully, with a hiccup every so often."
      rumor: "Old Varne has ordered a funeral ham and sixteen dinners, and there’s nothing wrong with him at all."
      truth: "The mourner was always paid in funeral food, and never ate at any other time. It weeps over ordinary meals, and is no fuller for them."
      plea: "Josiah Varne of [town], who is ninety and perfectly well, offers 150 gp. He knew the mourner’s habits, and has always wanted to hear what will be said about him. He volunteers to be the corpse."
      rest: "Hold a funeral in front of it, and serve it 16 meals without a pause. The feast lasts only while somebody is praising the dead. Josiah’s three relatives run dry after a sentence each, and the party must go on. He sits up to correct any error of fact, which ends the funeral unless it is instantly explained away. His housekeeper, Cecily, knows the facts: he sold buttons, never married, ran from his one battle, and once saved a pig from a fire."
    - trade: a turnkey
      crime: smuggling bread to prisoners
      where: A disused lockup with two straw beds
      where-wild: A ruined guard post with one barred cell
      sign: "A crust has been broken in two, and both halves pushed toward you."
      rumor: "Two went into that cell and one came out, and she’s hardly touched a bite since."
      truth: "The turnkey was locked in with a friend, Tegan Howells, and gave her every scrap, claiming to have eaten already. Tegan lived."
      plea: "Tegan has barely eaten since, and is wasting away in [town]. Her brother, Gareth, offers 50 gp and a good bow. She tells the story to anyone who sits with her for an hour."
      rest: "It needs 12 meals without a pause, but passes the bowl to the thinnest person present, and will not eat until that person has. Only Tegan’s eating satisfies it. Coax her there, and keep her matching each of its meals with one spoonful. She falters at the fourth and ninth, and needs a reason to go on. Two that work are that the turnkey starved so that she would live, and that Gareth has nobody else."
    - trade: a pie seller
      crime: putting rats in the pies
      where: A boarded-up pie stall beside the inn
      where-wild: A boarded-up pie stall on the carters’ track
      sign: "Good food lies spurned on the ground, and something is sniffing at a rat hole."
      rumor: "Say what you like about what was in them, I’ve not had a decent pie since the trial."
      truth: "The pie seller was guilty. The thing will now eat only what it used to sell, and weeps at anything better."
      plea: "Alderman Lucius Gedge offers 85 gp to end the scandal before his bride reaches [town]. He has the recipe, which was read out at the trial: one rat to a pie."
      rest: "Serve it 17 rat pies without a pause. There are rats enough under the store, along with three giant ones (AC 7 [12], HD ½, hp 3, bite d3, Mv 120, Ml 8), which make four pies each. The nearest baker, Mair Onslow, will not have them in her oven, and must be deceived or bribed. Leftover pies tend to reach Gedge’s table."
    - trade: a glutton for hire
      crime: winning an eating match against a lord
      where: A roped-off corner of the inn yard
      where-wild: A showman’s tent pitched beside the track
      sign: "A slate gives odds of ten to one, above a heap of licked plates."
      rumor: "Rudd pays paupers a shilling just to hold a spoon. He never hires the same one twice."
      truth: "The lord was a poor loser. Now a showman, Perkin Rudd, takes bets on how much the thing can eat, and hires paupers to do the feeding. He sees to it that the food runs out."
      plea: "Catrin Llewellyn’s father was one such pauper, and sits raving in [town]. She offers 45 gp, and knows that Rudd gives ten to one against anyone filling it."
      rest: "Feed it 24 meals without a pause, which also cures its victims. Rudd takes bets of up to 30 gp. Catrin has seen his tricks: his man tips over the cart, his dog steals the meat, and Rudd himself shouts “Fire!” near the end. Have an answer ready for each."
  Dripping Soul:
    - trade: a herb seller
      crime: witchcraft
      where: Beside the ducking stool at the well
      where-wild: A ducking stool beside a lonely pool
      sign: "Wet footprints wait side by side, among sprigs of sodden herbs."
      rumor: "If you drown, you’re innocent. That’s the rule. So why has Grubb never said it about the herb seller?"
      truth: "The herb seller drowned on the ducking stool, and so was proved innocent. Nobody has said so aloud, and it is waiting to hear the result."
      plea: "Keziah Thorne’s sister is to be ducked in [town] tomorrow by the same witchfinder, Matthias Grubb. Keziah offers 80 gp to stop him. She knows that the thing follows anyone who politely offers an arm."
      rest: "It departs when Grubb declares it innocent. Bring it to the ducking, hidden from his four guards (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 7) in spite of the drips, and Grubb changes places with his victim. He will say anything to be hauled up. If the party lets him drown, nobody else can give the verdict, and it stays forever."
    - trade: a ferry hand
      crime: overloading a boat
      where: Under an upturned boat behind the store
      where-wild: A rotting ferry boat, dragged up beside the track
      sign: "Something drips steadily, and a wet handprint lies palm up on a stone."
      rumor: "Skeat’s hiring again, and he supplies the cat. Ask the gravedigger about the last fellow."
      truth: "The boat’s owner, Bartram Skeat, ordered the extra load, and then worked the ducking stool himself to please the mob."
      plea: "Skeat offers 150 gp in [town] for a small rite that he says will end it: drown this cat in front of it. He will watch from a distance. His last hireling, the gravedigger says, was found drowned inside a tied sack. Skeat hopes that enough deaths will satisfy it."
      rest: "It wants its last fare, and holds out a palm. Skeat (AC 8 [11], HD 2, hp 9, boathook d6, Mv 120, Ml 7) wears that coin on his watch cord, and boasts of it at the inn. Win, steal or wring the coin from him, and pay the thing."
    - trade: a cobbler
      crime: selling shoes with paper soles
      where: The doorstep of the cobbler’s shop
      where-wild: The start of a long, stony stretch of track
      sign: "Bare, wet footprints lead past a row of new shoes, all turning to pulp."
      rumor: "The cobbler only ever made one good pair of boots, and Sergeant Rackham has his feet in them."
      truth: "The cobbler was guilty, and the sergeant who worked the ducking stool took the cobbler’s own boots first. It cannot face the road to the next world barefoot."
      plea: "Lowri Meacham, the cobbler’s partner, offers 60 gp in [town]. It keeps looking at people’s feet. She has offered it every pair in the shop, but it knows how they were made."
      rest: "Give it back its boots. Sergeant Hob Rackham (AC 6 [13], HD 2, hp 11, sword d8, Mv 120, Ml 9) wears them, and drinks at the inn with five comrades (AC 7 [12], HD 1, hp 4, club d6, Mv 120, Ml 7). He will bet the boots that nobody can bear being ducked by him in a tub. The thing will come along if invited. Rackham really tries to drown you, so he changes places and loses."
    - trade: a pump mender
      crime: leaving a workmate down a shaft
      where: Beside the broken pump behind the store
      where-wild: The mouth of an abandoned shaft
      sign: "A wet rope lies neatly coiled, with one end worn by gripping."
      rumor: "Col Fitch is stuck down the well like a cork. The last time that happened, we drowned the one who ran."
      truth: "The mender panicked, dropped the rope and ran. It has been waiting ever since for another rope to hold."
      plea: "Anwen Fitch offers 100 gp. Her stout husband, Col, is wedged deep in the well of [town], and the water will cover him by dawn. Six men could not shift him. She has heard that a man who tried to drown a cat near the thing found himself in the sack, and had to be let out."
      rest: "It comes if asked. Somebody thin must pour water on Col, truly meaning to drown him, and so change places with him. The volunteer then has four rounds of air in which to wriggle free (roll under Dexterity). The thing keeps reaching for the rope, and rests if trusted to haul alone."
    - trade: a burglar
      crime: robbing a shrine
      where: Behind the store, keeping well away from the door
      where-wild: A wayside shrine with one empty niche
      sign: "Every buckle in the party comes undone, and a damp voice murmurs, “Sorry.”"
      rumor: "Tapley never went to a funeral in his life, and now he’s arranging one. At midnight, with a handcart."
      truth: "The burglar was guilty, and is sorry. Locks fall open near it, which it finds embarrassing."
      plea: "Gideon Tapley offers 120 gp to have it escorted through [town] to the burial ground at midnight, by a route that he has drawn. The route passes the strong room of the store, and Tapley’s handcart is already waiting there. Burial does nothing."
      rest: "It rests once a stolen silver ewer is returned to the shrine. If asked, it points to Tapley, its old accomplice, and leads the way to his locked chest. His two bullies (AC 8 [11], HD 1, hp 6, cudgel d6, Mv 120, Ml 7) try to put snoopers down the well, and do not know about changing places. They will need rescuing."
    - trade: a mole catcher
      crime: drowning a lord’s hound
      where: The water butt behind the inn
      where-wild: A water hole with empty sacks laid out around it
      sign: "Wet footprints patrol back and forth, with a great many paw prints following."
      rumor: "Thirty-one cats old Marged has, and something damp comes by every evening to count them."
      truth: "The hound fell in by itself, and the mole catcher was caught trying to save it. The thing now stands guard against all drownings, and is very tired."
      plea: "Old Marged Yorath of [town] has thirty-one cats, since nobody dares to thin them. She offers 40 gp and a ring of water walking that she cannot get off without soap. It leaves its haunt every evening to count the cats and hold them out to passersby."
      rest: "It leaves when every cat has a safe home, and it follows along to inspect each. The neighbors will take twenty. The other eleven need a friendly reaction roll each, at +2 for a good story about the cat. A dealer, Japheth Snell, offers to take them all, but has a wet sack and a stall of fur mittens."
    - trade: a weaver
      crime: eloping with a guild master’s heir
      where: The back gate of the largest house
      where-wild: A milestone where two tracks meet
      sign: "A traveling bundle lies packed and ready, soaked through and fifty years out of fashion."
      rumor: "Old Madam Ffoulkes is dying, and keeps asking if it’s dawn yet. She says that she’s late for somebody."
      truth: "The lovers were to meet at dawn. The heir, Rosamund Ffoulkes, lost her nerve and told her father. The weaver has waited at the meeting place for fifty years."
      plea: "Rosamund, who is dying in [town], offers 200 gp to be carried to it. She asks the party to hold her under when they arrive, so that the two can go together. She does not know that this would drown the holder."
      rest: "It needs only to hear from her why she never came. She will confess that if pressed kindly. Her son, Aubrey, pursues the litter with three servants (AC 9 [10], HD 1, hp 4, staff d6, Mv 120, Ml 6). The weaver takes her hand, dries, and is gone. She lives another half year."
    - trade: a net mender
      crime: pushing ahead of a lord’s cook in line
      where: Beside the store, well out of the way
      where-wild: A narrow place in the track, standing aside
      sign: "Wet footprints step aside to let you pass, and then step aside again."
      rumor: "It’s held the store door for me every day this year. I’ve never once seen it reach the counter."
      truth: "The mender only wanted a ball of twine, and has learned the lesson too well. It leaves its haunt daily for the store, where it lets everybody go first until closing time."
      plea: "Siwan Parry, who serves at the store in [town], offers 90 gp, because her flour is always wet. She has tried serving it out of turn, and it backed away in horror."
      rest: "It goes for good once it is served, which takes ten minutes with nobody else waiting. Keep out a deaf grandmother, a thirsty carter and a tax inspector, each of whom needs a good excuse and a friendly reaction roll. The thing even gives way to the shop cat. Siwan’s helper, Cuthbert, loses patience and carries the cat to the water butt, and will need rescuing. The thing has no money, and must be offered credit."
    - trade: a letter writer
      crime: spreading a wicked story about an alderman
      where: The letter writer’s bench beside the well
      where-wild: A wayside shelter where letters are left
      sign: "Wet fingers have written the same words on every flat surface: “Ask about the washtub.”"
      rumor: "Alderman Bulstrode has married money again. Such bad luck he had with the first, and in so little water."
      truth: "The story was true. Hywel Bulstrode drowned his first wife in a washtub, for her money. The thing is waiting to be believed."
      plea: "His second wife, Edith, offers 70 gp in [town] to learn why it leaves its haunt to stand under her window. She mentions that she has just made a will, and that Hywel has kindly given the servants tomorrow night off. The neighbors all remember the story."
      rest: "It goes once three of those neighbors see the story proved. They must be talked into hiding in the scullery, along with the thing, whose puddle needs explaining. When Hywel (AC 9 [10], HD 2, hp 9, poker d6, Mv 120, Ml 7) pushes Edith’s head into the tub, the two change places. If she is too frightened, someone else can wear her cap. Edith might refuse to let him up."
  Charred Man:
    - trade: a brewer
      crime: watering the ale
      where: The chimney of the brewer’s cold house
      where-wild: The chimney of a ruined wayside brewhouse
      sign: "A cask has been broached, and one sooty mouthful spat across the ground."
      rumor: "We burned the brewer for watering this, and I can’t say it’s got any stronger."
      truth: "The brewer never watered a drop. The inn’s cellarman, Jolyon Tripp, did it after delivery, and lit the pyre himself."
      plea: "Tripp offers 100 gp to keep it from his cellar in [town]. It leaves its haunt nightly to break his casks, taste them, and spit. Anyone who tries his ale can tell why."
      rest: "It cannot pass a lit or clean chimney. Light all of the inn’s but one, and it must come down that. Have a cask of the brewer’s true ale waiting, and say nothing until it has finished. It then falls to cold ash. Tripp knows that Elin Probert is saving the last such cask for her wedding. Her price is his public confession."
    - trade: a chimney sweep
      crime: starting a great fire
      where: The chimney of a burned-out house
      where-wild: A lone chimney where a farmstead burned
      sign: "Seven sooty tally marks stand beside a brush that has never been used."
      rumor: "Seven houses paid that sweep, and now all seven hear snoring in the flue."
      truth: "The sweep took pay for seven chimneys and swept none, and one of them caught. The thing leaves its haunt to sleep in each of the seven by turns."
      plea: "The sweep’s old partner, Dorcas Vimble, has a list of the seven, and offers 70 gp and her brushes. She is too stout now to climb the flues of [town] herself."
      rest: "It cannot enter a clean chimney. Sweep all seven between dawn and dusk, and it blows away. One householder, Caleb Winslade, bars his door, because he hides stolen plate up his flue. The thing will be in the last chimney swept. Lure it out with brandy, and warn the household not to ask who is there."
    - trade: a preacher
      crime: denouncing strong drink
      where: The flue of the preacher’s shuttered house
      where-wild: The chimney of a lone hut used for prayer meetings
      sign: "An empty keg lies beneath a sermon against drink, written shakily in soot."
      rumor: "Something drained my keg in the night, and left me a note about the evils of it."
      truth: "A mob of drinkers did it. The preacher never touched a drop in life, and is horrified by its own thirst."
      plea: "Temperance Jukes, the last of the congregation in [town], offers 60 gp. It leaves its haunt to raid cellars, and each morning she finds “Stop me” written in soot beside an empty keg."
      rest: "It rests if it passes one night sober. Invite it down the chimney of a house with no drink, then light the fire, which it cannot pass. Sit up with it. It begs, bargains and ransacks, but spews cinders only if openly challenged, so distract it instead. Someone has a flask: Temperance herself, who smells of cloves and will not admit it."
    - trade: a glassblower
      crime: bottling souls
      where: The cold furnace behind the glassblower’s house
      where-wild: An abandoned glass kiln beside the track
      sign: "Blobs of melted bottle lie about, and the air smells of burnt brandy."
      rumor: "Orr got the glassblower’s business, and now he wants the glassblower. He’s had the big jar washed out."
      truth: "The glassblower bottled nothing but brandy, untaxed. The accuser, Marmaduke Orr, wanted the business, and got it."
      plea: "Orr offers 180 gp in [town] to have it caught in a great jar that the glassblower made, and delivered to him. He says that burial will end it, and promises one. His carter, Twm, lets slip that the thing is to go down a rival’s chimney."
      rest: "It cannot pass a lit chimney. Light all of Orr’s but one, and set the jar under that, with brandy inside to draw it. It pours in as ash, and there is one round to cork it. Buried in the jar, it rests. The cork chars through in an hour, and Orr’s three porters (AC 8 [11], HD 1, hp 6, cudgel d6, Mv 120, Ml 7) block the way to the burial ground."
    - trade: a charcoal burner
      crime: keeping a fire on a forbidden night
      where: The cold hearth of the poorest dwelling
      where-wild: The smoke hole of a charcoal burner’s hut
      sign: "Sooty hands have gathered a few twigs, and tied them up like a gift."
      rumor: "We’ve had no fuel for months, yet the hearth’s hot enough for porridge every morning. Pargeter is furious."
      truth: "The burner lit it to keep a sick neighbor alive. The thing now leaves its haunt to visit houses with no fire to cook on, and warms their hearths."
      plea: "The fuel seller, Enoch Pargeter, offers 140 gp to be rid of it, calling it a killer. It has blinded only his rent collector, who shouted at it. Any poor household in [town] will say so."
      rest: "It cannot pass a lit chimney, and it rests on the first night that it finds all of them lit. Twelve households cannot afford fuel. A year’s supply costs 120 gp from Pargeter, but any test shows that his scales are false, and he will pay in fuel for silence."
    - trade: a fire eater
      crime: keeping a devil in the belly
      where: The chimney of the inn’s old taproom
      where-wild: The chimney of a roofless wayside tavern
      sign: "Four cups stand in a row, beside a coin that is still smoking."
      rumor: "Twenty years that fire eater drank with us, and never bought a round. Some would die first, and one did."
      truth: "The fire eater drank for twenty years without once buying a round, and called from the stake, “The next one is on me.” It has been trying to keep its word."
      plea: "Meredith Gaunt, who serves at the inn in [town], offers 110 gp. It leaves its haunt to come down the chimney there, count the company, and go sadly away. She can name its three old cronies, who now drink at home."
      rest: "Gather all three at the inn, with the fire out, and it buys the round and crumbles. Ifor has taken the pledge, and Bess is hiding from Ifor. Lame Dick has waited years to say “About time,” which it takes as a challenge. It pays in red-hot coins, and someone must accept them by hand (gloves are allowed) without complaint."
    - trade: a scribe
      crime: copying a forbidden book
      where: The chimney of the scribe’s empty house
      where-wild: The chimney of a hermit’s abandoned cell
      sign: "A list has been written in soot, in a beautiful hand, and mostly crossed out."
      rumor: "Something’s been through every chimney in our lane, feeling behind the bricks. They never did find that book."
      truth: "The book proves that three famous saints never lived. The scribe hid it up a chimney, and was burned without saying which. Soot has confused its memory, and it leaves its haunt nightly to search them all."
      plea: "A scholar, Philippa Dunstable, offers 160 gp for the book, and has come to [town] before somebody’s cooking fire can burn it. Sooty handprints show that only three chimneys remain unsearched: the inn’s, the store’s and Father Osric’s."
      rest: "The book is in Osric’s, which is always lit, so the thing cannot get in. Osric would burn the book, and leaves his fire only for a deathbed. Get him out and the fire doused. Groping in the hot flue does d4 damage a round, and finds the book on 3 in 6. The thing rests once it sees the book in a reader’s hands. Its own hands would char the pages."
    - trade: a moneylender
      crime: setting fire to a debtor’s house
      where: The chimney of the house that the moneylender burned
      where-wild: The chimney of a burned-out croft
      sign: "Twelve names are written in soot, and the first four have been struck through."
      rumor: "Bowen was fifth on that jury. He’s burned his chairs and his bed frame, and he’s eyeing the stairs."
      truth: "The moneylender was guilty, and leaves its haunt by night to call on the twelve jurors in order. Four have been burned in their beds."
      plea: "The fifth, Nathaniel Bowen, offers 220 gp. He has kept his fire in [town] roaring for nine nights, and has burned all his furniture. Tonight the fuel runs out, and the neighbors will sell none for fear. He knows that it also dreads swept flues and daylight."
      rest: "It cannot pass a lit or clean chimney. Let the fire die, and put a dummy and a jug of brandy in his bed. When the thing comes down, someone on the roof must sweep the flue behind it, which takes four rounds. The thing is always thirsty, and stays that long for the brandy. With door and shutters sealed, it is trapped, and dawn turns it to dead ash. Bowen, hiding nearby, tends to shout."
    - trade: a toastmaster
      crime: drinking to the wrong king
      where: The chimney of the inn’s feast room
      where-wild: The hearth of a ruined feasting lodge
      sign: "A blackened cup stands on high, and a cracked voice is clearing its throat."
      rumor: "If a late guest proposes a king at the wedding tomorrow, don’t tell it that he’s been deposed."
      truth: "The toastmaster was merely behind on the news. The pyre was lit before anyone drank, and the toast still hangs unanswered."
      plea: "Betsan Lightfoot marries in [town] tomorrow, and offers 90 gp. The thing has flown in to the last three feasts, raised a cup, croaked “King Aldred,” and blasted whoever objected."
      rest: "It cannot pass a lit chimney, so leave one cold. It ends when the whole room drinks its toast. That is still treason, and one guest, Magistrate Fulke, would report it. Get him out of the room, or too drunk to hear, or find some dog or horse that can be named King Aldred first."
  Bloated One:
    - trade: a soap boiler
      crime: poisoning a guild’s dinner
      where: The rinsing tank behind the soap boiler’s house
      where-wild: A shaded water hole, thick with suds
      sign: "Warm soap bubbles drift past, and each one bursts with a small moan."
      rumor: "The only time that thing was ever quiet was during the hailstorm. I’d swear it got smaller."
      truth: "A cake of soap fell into the soup, and nobody died. The thing wants only to be cool, and heats all that it touches."
      plea: "Phoebe Ormerod of [town] offers 120 gp before it dries up any more water. She has seen it sigh and shrink in a hailstorm, and flee from a dropped pot lid."
      rest: "It flees from beaten pot lids. Drive it into somewhere truly cold, and it shrinks to a corpse. The nearest such place is the ice pit of Squire Ludlow, who is saving the ice for a banquet, and keeps two mastiffs (AC 7 [12], HD 2, hp 9, bite d6, Mv 150, Ml 9). The thing goes directly away from the noise, so steering takes three beaters, each at least 20 ft off."
    - trade: a bath attendant
      crime: scalding a visiting prince
      where: A bathing tank behind the inn, hung with pot lids
      where-wild: A spring roped about with pot lids
      sign: "Pot lids clank on a rope, beside a board that reads “Hot Cure, One Penny.”"
      rumor: "Cope’s hot baths did wonders for my back. You get used to the moaning."
      truth: "The attendant did it on purpose, because the prince was whipping a page. Now Fabian Cope sells its hot water as a cure, and pens it in with ropes of pot lids, whose clatter it fears."
      plea: "The attendant’s brother, Rhys Tudor, cannot bear the moaning. He offers 65 gp in [town]. He knows that it always strains toward the burial ground, where their mother lies."
      rest: "Muffle or cut down the lids, and it drags itself to her grave and goes cold. Cope’s two guards (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) carry lids to turn the thing back. It cracks and dies in torment unless kept wet on the way, so someone must walk beside it with buckets, inside the reach of its steam."
    - trade: an egg dealer
      crime: selling a baron a dragon’s egg
      where: The cistern behind the egg dealer’s house
      where-wild: A shrinking water hole, banked up like a nest
      sign: "Under the moaning and the bubbling comes a small, steady tapping."
      rumor: "The baron said that egg was a painted stone. Then why has his falconer come back, with a cage?"
      truth: "The baron called it a painted stone, and had it thrown into the cauldron too. The egg was real, and needed only boiling. The thing has been brooding it ever since."
      plea: "Ursula Nankivell of [town] offers 100 gp to save the water. She has heard tapping from under the thing’s arm, and says that the taps are getting faster, but falter whenever its skin dries."
      rest: "It goes cold when the egg hatches, at dawn, provided that it is kept wet. That takes sixty buckets, each emptied within reach of its steam, unless a gutter is rigged. The baron’s falconer, Grice, has also heard the tapping. He and four men (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) come at midnight, beating pot lids, from which the thing flees. The hatchling (HD 1) adopts the first person it sees, and eats a sheep a week."
    - trade: a cook
      crime: serving a lord his own falcon
      where: The big trough outside the inn’s kitchen
      where-wild: The cooking pool of a deserted army camp
      sign: "The steam smells like a broth that somebody has forgotten to season."
      rumor: "Young Ianto threw salt at the horror to banish it, and he says it asked for more."
      truth: "The cook was handed the bird already plucked. What galls it is that the soldiers boiled it without any seasoning."
      plea: "Ianto Bellamy, once the cook’s scullion, offers 55 gp and a year of free dinners in [town]. He has made out its moan, which is “Needs salt.” He salted its water, and it moaned, “Bay leaf.”"
      rest: "It asks next for onions, wine and pepper. Each must be stirred in from within reach of its steam, which it vents, after a warning whistle, at any clumsy cookery. It insists on pepper from the miser Ezekiel Hoad, who wants 100 gp or a compliment that he believes (only praise of his thrift will do). Finally it moans, “Taste.” Someone must sip the water and approve, which ends it."
    - trade: a water carrier
      crime: selling water during a siege
      where: A cistern between two quarreling households
      where-wild: A water hole between two families’ grazing
      sign: "Dented pot lids lie in two heaps, and a scalded trail runs back and forth."
      rumor: "The Pryces bang their pans all Monday, and the Hallams all Tuesday, and neither has water to cook with."
      truth: "The carrier only gave water away to the wrong side’s wounded. Two families have since been driving the thing back and forth onto each other’s land."
      plea: "Gwladys Pryce offers 90 gp in [town] to drive it onto the Hallams for good. Jethro Hallam offers the same for the reverse. Each family has water left for a week. Both saw it shrink once, when caught between them."
      rest: "It flees from beaten pot lids, so when ringed by them on every side it has nowhere to go, and boils itself away in five rounds. The ring takes twenty people, which means both families. Unless they are mingled, each family leaves a gap facing the other’s land. Anyone closer than 15 ft is scalded."
    - trade: a tinker
      crime: selling pots that burst
      where: A flooded scrap pit behind the tinker’s house
      where-wild: A water hole at a deserted tinkers’ camp
      sign: "Old kettles line the water’s edge, each one freshly and very badly mended."
      rumor: "Constance beat a pan at it until her arm ached. It just took the pan and looked for the hole."
      truth: "The tinker’s pots were bad, but the cauldron used for the execution held. Years of hammering left the tinker deaf, so no noise can drive the thing off."
      plea: "Constance Yelland of [town] was scalded trying to scare it with pot lids, and offers 100 gp. She saw it groping over an old kettle, trying to mend it. The cauldron, since cracked, stands behind the store."
      rest: "Lay a trail of broken pots, and it follows, stopping at each. Lead it to the cauldron, and it climbs in to see to the crack. Then drop the lid, which takes three people, and wedge it. The thing boils dry in ten minutes. The crack jets steam, and must be plugged with clay."
    - trade: a fishmonger
      crime: laming a rival with a mallet
      where: The fishmonger’s old tank behind the store
      where-wild: A spring where fish barrels were rinsed
      sign: "The marks of two walking sticks approach the water, and a wallowing trail flees them."
      rumor: "That great scalding brute is afraid of just one man, and he needs two sticks to stand up."
      truth: "The fishmonger was guilty, and the rival, Peredur Finch, survived. Finch begged the judge for mercy, and was ignored. The thing flees from him in shame."
      plea: "Finch, who walks with two sticks, offers 80 gp in [town] to be brought close enough to forgive it. He has tried four times, and it always wallows away."
      rest: "It cools and dies if Finch lays a hand on it. Finch knows that it shuns the din of pot lids, so beaters can cut off its retreat while someone carries him in. Cornered, it vents steam, and then needs three rounds to build more, as Finch has counted. One blast would kill him. Somebody else must draw that blast first."
    - trade: a reeve
      crime: diverting a spring for profit
      where: The reeve’s private cistern, nearly dry
      where-wild: A dwindling water hole with a price board
      sign: "Cracked mud surrounds a board that offers sweet spring water at a penny a cup."
      rumor: "We should have asked the reeve where the spring was, and then lit the fire. Alys’s well is down another foot."
      truth: "The reeve was guilty, and hid the spring under a slab so as to sell its water. The mob boiled the reeve before asking where."
      plea: "Alys Merrick’s well in [town] is failing. She offers 150 gp for the lost spring, and reasons that the thing would make for it if it had no other water."
      rest: "Alys knows that it flees from beaten pot lids. Drive it from its haunt, and head it off from the well and the inn’s trough. It then crawls to the slab, under Widow Catchpole’s henhouse, and starts to pry. Stop it there: if it gets in, the spring boils dry. It begs for a drink. Lift the slab, and give the thing one cold bucketful, free. It melts away."
    - trade: a laundry keeper
      crime: shrinking a judge’s robes
      where: The great tub behind the laundry keeper’s house
      where-wild: A washing pool with rotted drying lines
      sign: "Rags have been stretched on stones all around the water, pulled until they tore."
      rumor: "Judge Tewkes is stopping the night. He’s stouter than ever, and still blames the laundry."
      truth: "The judge had grown fatter. The sentence said that the keeper should boil “until the robes fit again,” and it has boiled ever since."
      plea: "The judge’s own tailor, Wilmot Scrope, has a bad conscience and 95 gp. He knows the wording, and says that Judge Tewkes is lodging in [town] for one night, with the robes in his trunk."
      rest: "Steal the robes, let Scrope add a yard of cloth, and have Tewkes put them on where the thing can see. Tewkes will not go near it, so drive it to the inn by beating pot lids, as Scrope suggests. The judge always robes before addressing a disturbance. When the last button closes, the thing goes cold."
  Crow Caller:
    - trade: a thatcher
      crime: eating the seed grain in a famine
      where: A rock with manacles, beyond the last dwelling
      where-wild: A rock with manacles, far from any roof
      sign: "The crows are all calling one thing, and it sounds like “Anyone there?”"
      rumor: "Blind Grietje ate well all through the famine, and never knew how. Now her brother won’t let her out alone."
      truth: "The thatcher gave it all to a blind sweetheart. The neighbors manacled the thatcher to a rock and forbade visits. The thatcher died calling for company."
      plea: "The sweetheart, Grietje Maas of [town], offers 60 gp to be led to the thing and left alone with it. Her brother Ulrich loudly swears to prevent this."
      rest: "It ends if one person keeps it company from dusk to dawn. It pecks Grietje once, knows her voice, and sits down. Anyone else who comes within 100 feet scatters it. Ulrich (AC 9 [10], HD 1, hp 5, flail d6, Mv 120, Ml 9) tries three times: with lanterns and friends, with a false cry of fire, and at last creeping up alone, when the thing goes for him."
    - trade: a carter
      crime: abandoning a passenger on the road
      where: The lonely lane between the dwellings and the store
      where-wild: A stretch of track beside an abandoned cart
      sign: "Scraps of offal lie about, and the crows are all remarkably sleek."
      rumor: "A silver piece to be walked past some birds! And Joost always smells like a butcher’s bucket."
      truth: "The carter was guilty. The flock would have broken up by now, but Joost Kreel feeds it, and charges a silver piece to walk people safely past it."
      plea: "Aldona Rimkus, a shopkeeper in [town], offers 90 gp, since her customers have nothing left to spend. She wonders why Joost buys so much offal."
      rest: "Aldona knows that it ends if every crow is caught and held until sunrise. Anyone who trails Joost at dusk sees the whole flock follow his bucket into a shed. Its roof has three holes to stop. Joost has four hired toughs (AC 8 [11], HD 1, hp 5, cudgel d6, Mv 120, Ml 7), and bolts the door on any lone snoop. Whoever shuts the birds in had better have company."
    - trade: a ballad singer
      crime: singing forty verses about a judge’s nose
      where: The far wall of the burial ground
      where-wild: A rock with manacles, where the track is emptiest
      sign: "The crows are croaking a tune together, and they break off just before the end."
      rumor: "Forty verses about a nose, and those birds know every one. I’d give anything to hear how it ends."
      truth: "There were forty-one. The singer died before the last, and the crows ate the words. Now they croak the song all day, and stop short."
      plea: "Pim Oosterhuis of [town] has had the tune in his head for a year. He offers 70 gp, and says that the judge’s barber, Dagobert Stumpf, supplied the facts and has the only copy."
      rest: "Someone must stand alone and sing it the last verse, which takes three rounds under the beaks. It runs, “Here ends the song, but not the nose. Thank Stumpf, who measured. Still it grows.” Stumpf gives it up only if the party swears to mumble his name. A new verse also serves, if it rhymes and makes the GM laugh."
    - trade: a bodyguard
      crime: stepping away while an employer was murdered
      where: The quiet path to the burial ground
      where-wild: A lonely track that leads to a murdered man’s cairn
      sign: "The crows look past you, at the nearest place where someone might hide."
      rumor: "Liesl Oberg walks by those crows every day, all alone, and they never touch her. Why not her?"
      truth: "The bodyguard was called off by a false message from the killer, Casimir Thun. He is now stalking the dead man’s heir, and waiting for a death that he can blame on crows."
      plea: "That heir, Liesl Oberg of [town], offers 120 gp to learn why she alone is never attacked. She walks past it every day, quite by herself, and it only stares behind her."
      rest: "She is never alone: a second set of tracks follows hers, from cover to cover. The thing ends once it has had Casimir (AC 7 [12], HD 3, hp 13, crossbow d6 or knife d4, Mv 120, Ml 8) to itself for three rounds. He keeps within 100 feet of her, and hangs back if she has an escort. Let her lead him there, and then get her away very fast. If he notices the plan, he uses his crossbow."
    - trade: a bone carver
      crime: robbing graves for stock
      where: The oldest corner of the burial ground
      where-wild: A plundered burial cairn
      sign: "A crow with one white wing watches you, with something small in its beak."
      rumor: "Our gravedigger has two hundred and five bones laid out on her table, and she can’t sleep for it."
      truth: "The carver did it, and thought nothing of scattering the dead. Now the crows have scattered the carver. One white-winged bird still carries a finger bone."
      plea: "Ilze Ozola, a gravedigger of [town], has gathered every bone but that one, and hates an unfinished job. She offers 80 gp and lends a net. She has watched the white-winged crow drop the bone to snatch at silver."
      rest: "Bury the skeleton whole. When the figure scatters, that crow flies off low, perching every hundred yards to jeer. Once the bone is taken, the whole flock chases it to the grave. Runners of different speeds soon string out, and whoever falls out of sight is alone."
    - trade: a notary
      crime: missing a summons to court
      where: A notice post beyond the last dwelling
      where-wild: A notice post where two tracks cross
      sign: "The crows sit in two rows like a court, and one croaks, “Objection.”"
      rumor: "The notary swore to the last that no summons ever came. Have you seen what the bailiff’s window is patched with?"
      truth: "The summons was never delivered. The notary, a stickler, died objecting, and will recognize no order that has not been properly served."
      plea: "Wendelin Fuchs, a clerk of [town], offers 100 gp to have it summoned to a new trial. He says that a writ must be put into the hand, and it has hands only when it attacks."
      rest: "Serve the writ alone, with a successful attack roll. Next noon, every crow attends court at the inn. An acquittal ends it. The jury needs the undelivered summons, which the bailiff, Dirk Haring, used to patch his window. Any passerby can read it there. He owns up if Wendelin is persuaded to spare his job."
    - trade: a rat catcher
      crime: keeping watch for burglars
      where: The dark corner behind the store
      where-wild: A cairn that overlooks the track both ways
      sign: "One crow caws twice at your approach, and the rest pretend not to have seen you."
      rumor: "They never caught the burglars, only the lookout. Madam Roon goes quite white if you whistle."
      truth: "The rat catcher was told to stay put and caw if anyone came, and never gave up the gang’s names. It is still on watch. Nobody has given the all clear."
      plea: "Saskia Roon, now a highly respectable person in [town], offers 150 gp, and admits in private that she led the gang. The signal was three tunes, one known to each burglar."
      rest: "It ends if someone alone with it whistles all three, one a round. Saskia teaches hers, a hymn, and names her partners. Big Mindaugas trades his, a jig, for his 60 gp share of the loot, which Saskia spent. Fritz has lost his teeth and cannot whistle, but hums his tune, a lullaby, whenever he is drunk. He has sworn off drink."
    - trade: a fowler
      crime: snaring an abbot’s peacock
      where: The fowler’s empty sheds, beyond the last dwelling
      where-wild: A fowler’s hide, hung with rotten nets
      sign: "Somewhere among the wheeling crows, you glimpse one blue eye."
      rumor: "Old Anselm hasn’t left his bed since the crows took his eye, yet he told me I’d a slate loose."
      truth: "It was an accident. What remains of the fowler lives in one old crow, the first to feed. That bird has since swallowed the eye of a weaver, who still sees through it."
      plea: "The weaver’s daughter, Femke Dool of [town], offers 120 gp to end the attacks. Her bedridden father, Anselm, smiles all day and murmurs about rooftops, and about leading the flock."
      rest: "Kill that crow (AC 7 [12], HD ½, hp 1, beak d2, Mv fly 240, Ml 7), or keep it from the flock for good, and the haunting ends. The bird is lost among the rest. Carry Anselm along and wave a flag at each bird, and he can say when he sees the flag. He lies at first, because flying is all that he has left. He helps if the party promises to tame the crow and take it traveling."
    - trade: a jeweler
      crime: swapping a countess’s rubies for glass
      where: A split rock with manacles, behind the burial ground
      where-wild: A split rock with manacles, beside the track
      sign: "A bloody eye patch lies on the ground, and something red glints in a beak."
      rumor: "That’s the third poor man this month to lose an eye and pay off the storekeeper."
      truth: "The jeweler was guilty, and hid the stones in a crack of the rock where the manacles hang. It is honest now, and pays one ruby for every eye that it takes."
      plea: "Rasa Vilkas of [town] offers her loom, worth 80 gp. Her husband, Egbert, came home with one eye and cleared half their debts. He means to go again tonight. He saw a crow fetch the ruby from the rock."
      rest: "It ends when it has nothing left to pay with. Five rubies remain, worth 50 gp each. The crack admits one thin person, who needs four rounds, and is alone whenever out of sight. A well-placed mirror counts as company. Egbert and two other debtors (AC 9 [10], HD 1, hp 3, stick d4, Mv 120, Ml 8) try to stop the party, unless promised a stone apiece."
  Vengeful Rattler:
    - trade: a dyer
      crime: poisoning the well
      where: A post by the pitted wall near the well
      where-wild: A post by a ruined wall, near a spring
      sign: "Blue-stained stones lie in a row: four together, and a gap for a fifth."
      rumor: "Five stones hit the dyer, and only four have owned up. The poor mother won’t even come outdoors."
      truth: "A dead badger fouled the water, and was found a day too late. Five neighbors threw. Four have laid stones on the grave in penance, but the fifth has never been named."
      plea: "Marijke Stoop, the dyer’s mother, offers 70 gp to find the fifth. It once pelted her, and she has not been outdoors in [town] since."
      rest: "Every thrower must lay a stone on the grave. The other four all saw Marijke throw, and tell if asked kindly. She aimed well, to make it quick, and has refused to remember. Once she accepts the truth, she needs a roof of shields for the walk, because the thing comes to the grave and aims at her first."
    - trade: a juggler
      crime: cheating at quoits
      where: The quoits pitch behind the inn
      where-wild: A quoits pitch at a deserted carters’ camp
      sign: "Three stones sit balanced on top of a peg, and a fourth lands on them."
      rumor: "Our team’s not lost at quoits since that juggler died. They don’t seem to enjoy it much."
      truth: "The juggler never cheated, and was simply that good. The losing team started the stoning, and has been champion ever since."
      plea: "Their captain, Bram Tuinstra of [town], has a broken collarbone and offers 80 gp. He has noticed that it stops to listen whenever someone calls out a score."
      rest: "Give it a fair rematch: three throws each at a pot 60 feet off (AC 5 [14]), with someone calling the score. Win or lose, it rests when the match is finished. Bram’s teammate Gesa means to stuff the pot with wool so that the thing cannot hear its hits. She buys the wool openly. Cheating starts a stone fight."
    - trade: a goatherd
      crime: putting the evil eye on a neighbor
      where: The lane with the most windows
      where-wild: A goat pen with a pitted wall
      sign: "Broken glass crunches underfoot, and a glazier’s card is tucked under a stone."
      rumor: "I’ve had eleven new panes this year. At least the glazier’s doing nicely, though he looks short of sleep."
      truth: "The goatherd had a squint, and nothing worse. Three people threw, and each has laid a stone on the grave to end it. But the glazier, Lothar Zink, steals the stones each night, because it leaves its haunt to break windows, which is good business."
      plea: "Daina Kalns of [town] has laid her stone eleven times. She offers 60 gp to learn why it does not work. There are crumbs of putty on the grave."
      rest: "All three stones must lie there from dusk to dawn. Lothar comes at midnight with two apprentices, in padded coats (AC 8 [11], HD 1, hp 4, stone d4, Mv 120, Ml 6). If chased off, he lobs a pebble at the guards from hiding, to start a stone fight. The thing comes to join in, and aims at him first."
    - trade: a moneylender
      crime: seizing a family’s beds in winter
      where: The pitted wall of the moneylender’s house
      where-wild: A pitted wall beside the track to market
      sign: "Stones are stacked in tens, like coins, beside four scratched columns of figures."
      rumor: "It hit Hedwig nine times, and she says that leaves two hundred and three. Why is our holy man limping?"
      truth: "The moneylender did that and worse. Every debtor threw, and it is collecting: one hit for each gold piece owed."
      plea: "Hedwig Pauls of [town] owes 212 gp and has taken nine hits. She offers a sound mule to anyone who can settle things. She says that the account book was buried with its owner, and that each thrower owes the grave a stone."
      rest: "Dig up the book, which brings the thing running. Each of four debtors must then lay a stone on the grave while the debt is struck out. Three come gladly. The book shows that the fourth is Radvila, a local holy man, who denies ever borrowing or throwing. He will come only in disguise, and the thing aims for him."
    - trade: a tinker
      crime: stealing a silver ladle
      where: A post by the back wall of the inn
      where-wild: A post by a wall at an old soldiers’ camp
      sign: "Twelve pebbles stand in a ring, and a thirteenth is dark with old blood."
      rumor: "We found that ladle behind the dresser. Now there’s a soldier upstairs who’s been lacing his boots for three days."
      truth: "The ladle turned up behind a dresser. Only one man threw, a passing soldier named Kuno Brandt, while the neighbors stood and watched. He has come back to make amends, and lost his nerve."
      plea: "The tinker’s sister, Jolanta, offers 90 gp to fetch him from the inn at [town] to the grave. She says that she forgives him. She has been asking the storekeeper which knife is sharpest."
      rest: "Kuno (AC 7 [12], HD 1, hp 4, sword d8, Mv 120, Ml 5) must lay a stone on the grave. The thing leaves its haunt to hunt him, and he bolts at the first clatter. Jolanta (AC 9 [10], HD 1, hp 4, carving knife d4, Mv 120, Ml 10) waits at the graveside. If she kills him first, the only cure is for the twelve neighbors who watched to lay stones instead."
    - trade: a mason
      crime: building a wall that fell on a wedding
      where: A fallen wall behind the inn
      where-wild: The fallen wall of a wayside wedding shrine
      sign: "Thrown stones have landed in a dead straight row, with the joints staggered."
      rumor: "It threw six rocks at me and missed, and when I looked back, they’d made a rather nice step."
      truth: "The mason warned that the mortar was wet, but the wedding would not wait. The guests threw pieces of the wall. The stones that it throws now land in neat rows."
      plea: "The bride, Annelies Verhage of [town], still limps. She offers 100 gp, and admits that she ignored the warning. She thinks that it wants to finish the job."
      rest: "Rebuild the wall as its tomb. Lead it to its grave, stand on the far side with shields, and toss one pebble. It returns two stones a round, and each miss lands squarely in place. Twelve finish the work. It then calls for Annelies and her spouse, Tancred, who threw first, to set the capstone. She knows that he comes only if called a coward."
    - trade: a night watcher
      crime: ringing a false alarm at night
      where: The watcher’s post, by the outermost wall
      where-wild: A lookout’s post by a ruined wall
      sign: "A dented handbell gives one clank, as a pebble strikes it from far away."
      rumor: "Three false alarms, and we never saw one raider. That peddler leaves the room whenever I say so."
      truth: "The alarm was true. Raiders heard the handbell and turned back, so nobody ever saw them. The neighbors, woken for the third time that month, lost their tempers."
      plea: "Vytas Girnius, a peddler in [town], offers 110 gp to have the throwers lay stones on its grave, and will not say why. He has a raider’s tattoo under his scarf, which he scratches."
      rest: "The four throwers must each lay a stone on the grave, but they still think that they were right. Only Vytas can convince them, by admitting that he was a raider, and they will want to stone him. Get him a safe hearing, or carry his proof: a map of their houses, marked for burning. If one stone flies at the hearing, the thing comes to join in."
    - trade: a beekeeper
      crime: blasphemy
      where: The burial ground, within a throw of the newest grave
      where-wild: A pitted wall beside some toppled hives
      sign: "A stone whines past like a bee, and lands beside two others, sticky with honey."
      rumor: "Gottlob Eisen died without ever saying sorry, and his headstone’s been chipped down to a stump."
      truth: "The beekeeper only swore at a sting. Three zealots threw. Two have laid stones on the grave in penance, but the third, Gottlob Eisen, died last month without doing so. It leaves its haunt to pelt his grave and his household."
      plea: "His daughter Trijntje offers 75 gp and a crock of honey in [town]. She has asked a priest, who says that the last stone must fall from the thrower’s own hand."
      rest: "Dig up Gottlob, carry him across the burial ground, and let his hand drop a stone on the right grave. The thing aims at the corpse first, and three hits knock the arm off. The arm alone will do. Gottlob’s two old friends (AC 9 [10], HD 1, hp 3, stick d4, Mv 90, Ml 9) guard his grave by turns, and would call this blasphemy."
    - trade: a schoolteacher
      crime: teaching servants to read their contracts
      where: The pitted wall of the teacher’s shuttered house
      where-wild: A pitted wall where the hiring fair camps
      sign: "Thrown pebbles have landed in the shape of letters, and they spell READ IT."
      rumor: "Slager’s six servants are all black and blue, and he hasn’t a scratch. Not one of them can read."
      truth: "A hiring agent, Reinout Slager, paid six servants a penny each to throw, and threatened their jobs. He threw nothing himself, so it ignores him, and he finds that funny."
      plea: "Milda, one of the six, offers their pooled savings of 45 gp to get them to the grave with their stones. They cannot leave his yard in [town] without breaking their contracts, which he keeps in his strongbox."
      rest: "All six must lay stones on the grave. Anyone who reads a contract sees that it expired last year. Reinout wears the key, and shows the papers to anyone who offers to hire the six. Or goad him into throwing one stone at anybody, as he does at dogs. The thing then leaves its haunt to besiege him, and the six can slip out."
  Heavy Heart:
    - trade: a miller
      crime: refusing to answer a charge of smuggling
      where: The miller’s old bedroom, which the family keeps shut
      where-wild: A lone hut where smuggled sacks were stored
      sign: "Flour dust hangs motionless, as if someone had drawn a breath and held it."
      rumor: "The miller never said guilty or not guilty, and that’s the only reason young Tjerk has a roof."
      truth: "A convicted smuggler forfeits everything, so the miller died without pleading, and the family kept the house. It is still holding its breath."
      plea: "The miller’s son, Tjerk Aalders of [town], offers 120 gp to let it rest. He knows that it must be asked for its plea again, and hopes for “not guilty.”"
      rest: "Stand in its shelter with an officer of the law, and put the charge. It gasps “guilty,” and is gone. The only officer willing, Ottilie Rehm, will then seize the house, unless Tjerk has already sold it to someone he trusts. She explains that law to anyone. She also has a bad knee, which gives way on 2 in 6."
    - trade: a printer
      crime: setting a list of a bishop’s debts in type
      where: The cot in the printer’s back room
      where-wild: A lone hut that hid a secret press
      sign: "The bedding is pressed flat, and covered with lines of small, neat print."
      rumor: "Get Berend Kaag to take his shirt off. You’ll learn something about the bishop."
      truth: "The printer died in the shop’s own screw press, on top of the type, before one copy was made. It now prints the page on whoever it lies on. The page says that the bishop has lost 4,000 gp at dice, and pawned his bells."
      plea: "Berend Kaag of [town] was dragged from under it with half a paragraph bruised into his chest, headed “Post three copies at the inn.” He offers 100 gp, because the bishop’s agent, Canon Moth, has ordered him to keep his shirt on for life."
      rest: "It goes once three copies are posted at the inn. For each, someone must lie in its shelter under a sheet of paper, and be dragged clear after one round. A breastplate makes that safe, and gives a cleaner print. Moth has bought all the paper in the store, but linen will do. He offers 150 gp for the copies."
    - trade: a house servant
      crime: smothering a rich invalid
      where: The servants’ attic at the inn
      where-wild: A travelers’ hut with beautifully made bunks
      sign: "The blankets are tucked in so tightly that the bed frame has cracked."
      rumor: "My cousin heard somebody say there, there, and smooth his pillow. Then four of his ribs went."
      truth: "The invalid died naturally. The servant had only been tucking him in, and is still trying to tuck people in, with no idea of its own weight."
      plea: "Edita Lapin of [town], who was raised by the servant, offers 50 gp and wants it treated gently. She remembers that the servant never went to bed until everyone else was asleep, and was never once tucked in."
      rest: "Bring a spare bed to its shelter. The whole party must sham sleep convincingly (roll under Charisma) while it makes its rounds, with ropes on their ankles and Edita outside with a mule to drag them clear. It presses on anyone who fidgets or really dozes. When the spare bed sags, stand, draw up the blanket, and say good night."
    - trade: a locksmith
      crime: robbing a pay wagon
      where: A low shed behind the locksmith’s house
      where-wild: A lone hut near the pay wagon’s route
      sign: "Two spades lie bent flat, beside a hole that somebody had barely started."
      rumor: "Gerrit’s buying drinks again, so he must need diggers. The last two were buried in very shallow boxes."
      truth: "The locksmith did it, and died in the press rather than say where the money was. Now it lies on the loot, which is under the floor of its shelter."
      plea: "Gerrit Snoek, the locksmith’s partner, offers half of the 500 gp. He buys drinks in [town] and says that the digging is easy. His last two helpers are in the burial ground, as anyone can tell you."
      rest: "It ends when the last coin leaves the shelter. Lifting the box out means kneeling for three rounds, unless a hoist is rigged. A sleeper will draw it off, but must then be dragged clear by a rope. Gerrit (AC 8 [11], HD 2, hp 9, spade d6, Mv 120, Ml 7) volunteers to hold the rope, and drops it when he sees gold."
    - trade: a porter
      crime: refusing to kneel to a passing duke
      where: The kneeling shelter in the burial ground
      where-wild: A roofed shrine beside the duke’s road
      sign: "A kneeling cushion has been driven into the floor like a nail."
      rumor: "That nun means to pray it out, on her knees. Somebody tell her what the porter died of."
      truth: "The porter had a stiff back and could not kneel. It now flattens anyone who does, out of pure resentment."
      plea: "Sister Walburga, a pilgrim stopping in [town], offers 80 gp and a healing potion for an escort. She has vowed to exorcise it, and can. But her order prays only on its knees, and she is stubborn."
      rest: "Her rite takes five rounds and cannot fail if she finishes it. One blow would kill her. Her rule book, which she gladly lends, says “on bended knee” but mentions no floor, so she can be carried or slung from a beam. Her novice, Piet, faints in the third round. He warns you that he might."
    - trade: a jester
      crime: failing to cheer a dying duke
      where: The players’ dressing room at the inn
      where-wild: A sagging show tent beside the track
      sign: "A cap and bells lies pressed flat, and something heaves an enormous sigh."
      rumor: "I slipped in there and it broke my leg. But I’ll swear that something giggled first."
      truth: "The jester died to the sound of nobody laughing, and has been heavy at heart ever since. Laughter would lighten it."
      plea: "Laima Straume of [town], the other half of the act, offers 80 gp and a trunk of props. She has told it every joke that they knew. It stirred only when she tripped on the way out, and she heard one chuckle as it broke her ribs."
      rest: "It laughs only at falls, and strikes whoever takes one. Stage three in its shelter, each different, and each with a way of whisking the faller clear. The trunk holds a rope and pulley, a wheeled board and a tub of grease. Each laugh halves its damage. At the third it floats away, taking the roof along."
    - trade: a coffin maker
      crime: selling the same coffin eleven times
      where: The coffin maker’s workshop
      where-wild: A lone hut where coffins rest on their way
      sign: "The dent in the bedding has six straight sides, and is widest at the shoulders."
      rumor: "Lovely coffin my father had. So did my aunt, with the very same knot in the lid."
      truth: "The coffin had a trapdoor. The neighbors used it for its maker too, and dropped the body into a bare hole. The thing has been trying beds ever since, in search of a proper box."
      plea: "Dries Bokma, a sexton of [town], offers 90 gp. He has the trick coffin, the only one that the thing admires, and shows how the catch works."
      rest: "Set the coffin on trestles in its shelter, with someone asleep inside. When it settles on the sleeper, spring the trapdoor, drag the sleeper out, and nail up both sides. It rests once buried. The load needs eight bearers or a cart, and it strikes anyone who stumbles. The eleven cheated families block the way to the grave, each claiming to own the coffin. They give way for 5 gp apiece, or if each may drive a nail."
    - trade: a clerk
      crime: refusing to explain a hole in the accounts
      where: The clerks’ bunk room behind the store
      where-wild: A tally clerk’s hut beside the track
      sign: "A ledger lies pressed thin as a leaf, and every sum in it is correct."
      rumor: "Lindt got the promotion, and he hasn’t lain down since. He sleeps against the wall like a broom."
      truth: "No money was missing. The clerk’s accuser invented the loss to win a promotion, and has slept standing up ever since."
      plea: "That accuser, Ewald Lindt, is gray with weariness. He offers 150 gp in [town] to be guarded through one night’s sleep. He talks when he nods off, and tells everything, including that it dreads the sunrise."
      rest: "Set Ewald’s bed near its shelter. When he sleeps, it crawls out after him, flattening a trail. It ends if it kills him, or if sunrise catches it outdoors. Drag his bed ahead of it all night, across open ground, without waking him or tripping in the dark."
    - trade: a chandler
      crime: keeping silent about a house fire
      where: The one room left of a burned house
      where-wild: A lone hut beside a burned farmstead
      sign: "There is a smell of lamp oil, and a whisper too low to catch."
      rumor: "The chandler saw who started that fire, and wouldn’t say. The brother’s been so good to the family since."
      truth: "The chandler saw a beloved brother drop the lamp, and said nothing. It carries that secret still, and the secret is what weighs."
      plea: "Ruta Balode of [town], the chandler’s spouse, offers 90 gp. She was once dragged from under it, and heard it begin to whisper something. She wants to be told what."
      rest: "Someone must lie under it and listen for two rounds, then be dragged clear. It ends there, but the listener takes the weight, and moves at half speed until the secret is told to Ruta. The brother, Maarten, has supported her ever since the fire, and begs the party to spare her."
  White Sleeper:
    - trade: a barber
      crime: sneezing while shaving a judge
      where: The chair in the barber’s shut shop
      where-wild: A barber’s chair in a wayside hut
      sign: "Three clean rings mark the dust, where three bottles used to stand."
      rumor: "The heirs each took home a bottle of the barber. I’d not accept a glass of red at Rupert’s."
      truth: "The judge died of it, and his heirs demanded blood for blood. The barber’s blood went from the basins into three bottles, which the heirs kept."
      plea: "Cornelis Baak of [town] has twice had it stray in from its haunt, asking for its own blood, and offers 90 gp. He can name the heirs: Agathe, Rupert and Nele."
      rest: "A cup of anyone’s blood (d6 damage) only quiets it for a few days. Give it all three bottles and it dies content. Agathe sells hers for 20 gp. Rupert has mislaid his in a cellar of 200 red wines, where a leech could find it. Nele refuses, until the thing is carried asleep into her kitchen and woken there."
    - trade: a scrivener
      crime: drawing up a pact with a devil
      where: The writing desk in the inn’s back room
      where-wild: A table in a lone hut at a crossroads
      sign: "There is a whiff of brimstone, and a page headed “Whereas” in faded red."
      rumor: "Lieke’s roof never leaks, and she cries whenever you mention it. She’s been counting the days, too."
      truth: "The scrivener had spotted a flaw in the pact: it promises a dry roof, and the top gets wet whenever it rains. The arrest came before the appeal was written. The thing begs for blood because no other ink is valid."
      plea: "The client, Lieke Tromp of [town], sold her soul for a dry roof, and it falls due at dawn. She offers 120 gp. She has noticed that the thing never drinks what it is given, but pats its pockets for a pen."
      rest: "Wake it, and supply a pen, paper and three cups of blood (d6 damage each), one for each page. It rests when the appeal is signed. The devil’s clerk, a polite imp named Mr. Sallow (AC 4 [15], HD 2, hp 9, no attack, Mv 90 fly 150, Ml 12), attends. He may harm nobody, but he jogs elbows, hides the pen and sings lullabies. He cannot resist checking any sum that is read aloud wrong."
    - trade: a drover
      crime: wounding a tax collector
      where: The kitchen of a house just sold
      where-wild: A drovers’ hut with fresh cart tracks outside
      sign: "Cart tracks come and go, and someone sleepily mumbles, “Not my bed.”"
      rumor: "Five families have sold up for want of sleep, all to Jurgis Mauer. He’s always cutting his fingers."
      truth: "The drover was guilty, and is now somebody’s tool. Jurgis Mauer carts it asleep from its haunt to a house, wakes it, and buys the place cheaply a week later. Then he pays it a cup of his blood to leave."
      plea: "Hanne Wessel of [town] offers 100 gp, having just refused to sell. Jurgis owns five houses, and has five bandaged fingers."
      rest: "It ends if it sleeps an hour in its own bed, for which it mumbles. Hanne saw Jurgis buy that bed. Carry the sleeper into his house, past two dogs (AC 7 [12], HD 1, hp 4, bite d4, Mv 180, Ml 8) and up the stairs, without a loud noise. Jurgis (AC 9 [10], HD 1, hp 5, cart whip d4, Mv 120, Ml 6) is away most nights with his cart, and returns at about three."
    - trade: a shoemaker
      crime: taking a sibling’s place in a blood feud
      where: An empty house between two feuding households
      where-wild: A truce hut between two families’ land
      sign: "Two cups stand untouched at opposite ends of a table, each crusted brown."
      rumor: "The Sakals and Dahls are at peace, thanks to the shoemaker. Pay no attention to that mooing."
      truth: "The feud demanded one life, and the shoemaker volunteered. Both families swore peace over the blood. It cannot rest, because they have quietly started again."
      plea: "Old Birute Sakal of [town], head of one family, offers 130 gp. She says that it left its haunt, woke at her table, and begged for “both kinds.”"
      rest: "It needs one cup of blood, half from Birute and half from her enemy, Volker Dahl, both willing. Volker refuses until his stolen bull is returned. Birute denies having it, though it can be heard in her back room. Her three nephews (AC 8 [11], HD 1, hp 5, cudgel d6, Mv 120, Ml 8) plan to jump Volker when he bares his arm, and are boasting about it at the inn."
    - trade: a bell ringer
      crime: waking an earlier lord an hour too soon
      where: The bell ringer’s loft over the store
      where-wild: A wayside shelter with a travelers’ bell
      sign: "A frayed bell rope hangs still, and a sleeper mutters, “Is that the time?”"
      rumor: "They’re walking Tomas Abt up and down with pins. If he once nods off, the witch wins."
      truth: "The ringer was proud of never having let anyone oversleep. It is ashamed of its own dozing, and longs to be of use."
      plea: "Sieglinde Abt of [town] offers 90 gp. A witch has told her brother Tomas that if he sleeps before the third sunrise, he will never wake. One sunrise has passed, and pins no longer work. She knows that nobody can rest near the thing."
      rest: "Carry it under his roof, wake it, and refuse it blood for two nights. Each night its guards must save vs. spells or try to open a vein for it. Tomas’s softhearted aunt also comes, with a cup under her shawl. At the third sunrise it gropes for a bell. Handed one, it rings the house awake, and dies satisfied."
    - trade: a tailor
      crime: claiming to have noble blood
      where: The best chair in the inn’s best room
      where-wild: The high seat of an abandoned hunting lodge
      sign: "A sleeper’s shadow shows a remarkable pair of ears, and a voice sighs, “Not quite.”"
      rumor: "Have you seen the ears on that baroness? I’ve only ever met one other pair, and they were on our tailor."
      truth: "The claim was true, and the offended family had the blood taken back. Common blood only sends the thing back to sleep, a little disappointed."
      plea: "Floris Uyl, a shopkeeper in [town], offers 110 gp. He has heard it murmur “not quite” after every cup, and has noticed that it has the same remarkable ears as a traveler at the inn."
      rest: "One cup of a relative’s blood ends it. The traveler is Baroness Irmgard (AC 7 [12], HD 3, hp 14, rapier d6, Mv 120, Ml 9), who denies any connection, and leaves at dawn with four guards (AC 5 [14], HD 1, hp 5, sword d8, Mv 90, Ml 8). She cannot resist a wager, believes in being bled for headaches, and fights duels to first blood. Any of those will do, if someone is holding a cup."
    - trade: a sawyer
      crime: cutting down a sacred tree
      where: The bench in the sawyer’s shed
      where-wild: A sawyer’s hut beside the track
      sign: "The sawdust here is white as salt, and one red leaf lies on it."
      rumor: "That red sapling closed my wound in a night. I try not to think what it was watered with."
      truth: "The sawyer did it for firewood, and the blood was poured over the stump. The stump drank, and has sent up a red sapling whose sap closes wounds (d6, once a day for each patient, and only fresh from the tree)."
      plea: "Katrien Moll of [town], the sawyer’s daughter, offers 70 gp to get the blood back. Everyone knows where it went."
      rest: "Fell the sapling and give the sleeper its sap, and the haunting ends. So do the cures. A healer, Algis, guards the tree with six grateful patients (AC 9 [10], HD 1, hp 3, crutch d4, Mv 90, Ml 8). Algis will admit that a cutting might take root, if it were watered with four cups of freely given blood (d6 damage each). The patients can be shamed into giving two."
    - trade: a poor relation
      crime: outstaying a welcome by eleven years
      where: The spare room of a house whose owners have fled
      where-wild: The guest bed of a shuttered country lodge
      sign: "A trunk stands by the door, packed by someone else and thick with dust."
      rumor: "Zwart’s cousin came for a weekend, eleven years ago. They’ve had the funeral, and it’s made no difference."
      truth: "The host, Roelof Zwart, was too well bred to ask his guest to leave, and found it easier to speak to a judge. Nobody has yet told it to go."
      plea: "Roelof offers 130 gp in [town]. It leaves its haunt to dine with him every week, and he is pale from giving it blood. He says that he has dropped any number of hints."
      rest: "It goes for good if Roelof wakes it and says “Get out,” with no please or sorry. He has never been rude in his life, and must be driven to it. His cook, Mechthild, knows what he can least bear: wet cups on his table, cracked book spines, and being called Roly. Whoever tries all three is also thrown out, and must apologize to be paid."
    - trade: a herbalist
      crime: selling a cure that did not work
      where: The herbalist’s shuttered stall beside the store
      where-wild: A medicine wagon abandoned beside the track
      sign: "Empty tonic bottles lie about, and all have rolled to point the same way."
      rumor: "Doktor Hase was gray as a dishrag until the herbalist died. Look at the roses in his cheeks now!"
      truth: "The herbalist was a fraud, but the blood was bought by a better one. Doktor Quirin Hase drank it as a tonic, and the thing now leaves its haunt to doze on his doorstep."
      plea: "Hase offers 250 gp to have it crated and carried far from [town]. He says that this is for the public good. He is unusually rosy, and the sleeper’s head turns to follow him."
      rest: "If carried off, it is back in a week. It ends only with three cups of Hase’s blood, one a night, which he will survive. His unpaid servant, Ieva, tells the story for 5 gp. Once suspected, Hase (AC 9 [10], HD 2, hp 8, lancet d4, Mv 120, Ml 5) flees by mule, and the sleeper’s head points the way."
  Gibbering Wailer:
    - trade: a courier
      crime: swallowing a letter meant for a general
      where: The stable yard of the inn
      where-wild: A couriers’ relay post on the track
      sign: "Flakes of red sealing wax float in a slick of blood, which then fades."
      rumor: "They opened the courier and never found that letter. Sergeant Udo did the looking, and he’s been jumpy since."
      truth: "The courier swallowed it to keep it from a spy, and was not allowed to explain. The letter is still in there, sealed in wax."
      plea: "Sabine Terhorst of [town], the courier’s captain, offers 120 gp to learn who the spy was. She brings her helpful sergeant, Udo, to hold the lantern."
      rest: "Hear it out, take the letter, and sew the wound shut, which takes three rounds. Its story is hard to follow, but it keeps pointing toward the lantern. The letter names Udo (AC 6 [13], HD 2, hp 10, sword d8, Mv 120, Ml 7). He drops the lantern at the first stitch, grabs for the letter, and runs. Pursuers must cross the blood. The thing will not hold still again until Sabine has read the name."
    - trade: a goose keeper
      crime: stealing a lady’s pearl
      where: The old goose pen behind the store
      where-wild: A goose keeper’s hut beside the track
      sign: "Webbed footprints run through the blood, and a howl is answered by a honk."
      rumor: "They never found the lady’s pearl. That big goose of Wiebke’s walks as if she were worth something."
      truth: "A goose ate the pearl. The goose keeper knew which one, and loved that goose too much to say."
      plea: "Wiebke Harms of [town] inherited the flock, and offers 40 gp and the pearl, if it is ever found. She mentions that one goose, Duchess, goes missing for a day at a time, to visit the thing."
      rest: "Hear it out and sew it shut, which takes three rounds. It will not be sewn until it has seen Duchess safe, and made the listener swear that she will never be cut open. The pearl is worth 300 gp. Klaas the poulterer (AC 9 [10], HD 1, hp 4, cleaver d6, Mv 120, Ml 6), who has followed the party, overhears this, and runs off with the goose before the first stitch."
    - trade: a steward
      crime: selling the gate key to raiders
      where: The gate that the raiders came through
      where-wild: The cold camp where the raiders waited
      sign: "A wailing voice keeps beginning, “You have to understand my position.”"
      rumor: "Eleven dead, and the gate not even scratched. The steward’s aunt happened to be away that night."
      truth: "The steward did it, and eleven people died. It has a great many excuses, and has never once admitted it."
      plea: "Gintaras Norkus of [town] lost his family that night. He offers 150 gp to hear it confess, and has already run from it twice."
      rest: "It rests once sewn shut, but stitches burst while it tells lies. It offers three excuses in turn: the key was stolen, there was no payment, and nobody was meant to die. Refute each to its face, then sew for three rounds. Gintaras can list the witnesses. The smith copied the key for the steward, the storekeeper changed the raiders’ gold, and an aunt was warned to leave. The aunt denies it unless she is promised secrecy."
    - trade: a bookbinder
      crime: lurking nightly outside a governor’s kitchen
      where: Under the kitchen window of the inn
      where-wild: A lone hut on the cook’s way to market
      sign: "Crushed flowers lie in the blood, and a howl trails off into “Never mind.”"
      rumor: "It howls for Marthe the cook every night. But when she turned around once, it hid."
      truth: "The binder was no assassin, and was only working up the courage to propose to the cook. It still has not come to the point."
      plea: "That cook, Marthe Dekker of [town], raised the alarm, and thinks that it howls her name in accusation. She offers 70 gp. She has the binder’s last parcel, unopened. It holds a recipe book with a ring tied to the ribbon."
      rest: "It must ask its question, get an answer, and be sewn shut, which takes three rounds. It loses its nerve whenever she looks at it, so seat them back to back, and have someone prompt it. Marthe does not love it, and plans to say yes out of pity. It would then follow her home. It begs her to be honest, and a kind refusal lets it rest."
    - trade: a sausage maker
      crime: putting a missing bailiff in the sausages
      where: The yard behind the sausage maker’s shop
      where-wild: A smoking shed beside the track
      sign: "Someone is howling a list of ingredients, and it is mostly pork."
      rumor: "None of us has touched a sausage since the bailiff vanished. That pilgrim had three, and laughed and laughed."
      truth: "The bailiff had only run off with the rents. Nobody has believed a word against him, since they all think that they ate him."
      plea: "Ludger Pfann of [town], the victim’s partner, offers 80 gp to clear the firm’s name. He says that a bearded pilgrim at the inn has the bailiff’s laugh."
      rest: "It will not stop explaining until it is believed. The pilgrim is the bailiff, Evert Roos (AC 8 [11], HD 2, hp 9, spade d6, Mv 120, Ml 6), back to dig up the rents from the burial ground tonight. Bring him before the thing with three neighbors as witnesses, and keep them all from running. Then sew it shut, which takes three rounds. It insists on doing the knots itself."
    - trade: a glover
      crime: plotting against an earlier lord
      where: The lane behind the glover’s house
      where-wild: A lone hut where plotters used to meet
      sign: "Lengths of bloody thread lie about, each one carefully unpicked."
      rumor: "Elske was as fine a glover as her twin, until the arrests. Now she can’t thread a needle."
      truth: "The glover only lent the plotters a room. The glover’s twin informed on them, and afterward could not face sewing up the body."
      plea: "That twin, Elske Vroom of [town], offers 60 gp for help in trying again. Her hands have shaken ever since. She says that it pulls out anyone else’s stitches."
      rest: "Elske must hear it out and sew for three rounds. She flees on sight, but can sew blindfolded if someone stays, looks, and guides her hands. Sand or sacking prevents slips. It loudly forgives her for informing. Her spouse, Hendrik, lost his father in the arrests, does not know who informed, and insists on coming along."
    - trade: a prospector
      crime: selling shares in a mine that did not exist
      where: The assay bench behind the store
      where-wild: A prospector’s camp beside the track
      sign: "A voice howls, “Left at the rock, no, right,” and silver dust glitters underfoot."
      rumor: "Those mine shares are only good for lighting pipes. So why is Notker Blum paying a penny each?"
      truth: "The mine exists, and is rich. It lies a day’s walk off, to the right of a rock shaped like a loaf, but the prospector could never tell right from left. Notker Blum is the one person who has heard the thing out, and he is buying up the shares for pennies."
      plea: "Jurate Simkus of [town] lost her savings in the venture. She offers 60 gp, or one of her ten shares (worth 200 gp), to learn why Notker wants them. She has agreed to sell at sunset tomorrow."
      rest: "It howls for its three remaining shareholders. Once all have heard its directions, it holds still to be sewn, which takes three rounds. Jurate can name the others. Zigmas faints at blood, and Aunt Ona is bedridden. Notker comes along to help, and screams at the important parts. Anyone who flees must be fetched back."
    - trade: a toll keeper
      crime: delaying a royal messenger
      where: The bench by the well, where people get cornered
      where-wild: A toll bar across the track
      sign: "A voice drones, “But I am getting ahead of myself,” and starts again."
      rumor: "Thirty years the toll keeper was telling that story, and I’d still like to know what happened with the eels."
      truth: "The toll keeper was telling a story, and the messenger could not get away. The judge granted some last words, and gave up after two days."
      plea: "Adelheid Korn of [town], the toll keeper’s spouse, offers 75 gp. In thirty years she never heard the end, but she knows the three digressions: a cousin’s roof, the price of eels, and whether it was a Tuesday."
      rest: "Hear the story out, then sew for three rounds. Each digression starts it over, unless a listener supplies the missing fact at once. The cousin, Sjoerd, admits over a drink that his roof was only turf. For an hour’s sweeping, the storekeeper looks up the eels: fourpence a dozen. A grave that Adelheid can point out shows that it was a Monday. The story ends, “And the eels were in my hat the whole time.”"
    - trade: a surgeon
      crime: opening corpses to study them
      where: The shed in the burial ground
      where-wild: A lone hut with a scrubbed table
      sign: "A diagram has been drawn in blood, neatly labeled, and is already fading."
      rumor: "Mother Veit has the swelling, and only the surgeon ever knew the cure. We were a bit hasty there."
      truth: "The surgeon did, and learned how to cure a swelling that kills. It is not pleading. It is giving a lecture, with the only specimen that it has."
      plea: "Ansgar Veit, the surgeon’s pupil, offers 100 gp. His mother lies in [town] with that swelling, and has two days to live. He heard it name the disease before he ran."
      rest: "Someone must watch the whole lesson, saving against revulsion three times, though friends may hold the watcher in place. It then lies down to be sewn, which takes three rounds, and corrects the stitching. The watcher can now save the mother by rolling under Dexterity. It asks to be told the result, good or bad, and then rests."
  Bright Widow:
    - trade: a natural philosopher
      crime: making a dead judge sit up
      where: A roof bristling with rods, behind the store
      where-wild: An iron chair among kite strings, beside the track
      sign: "A dead mouse twitches, gets up, and runs off in perfect health."
      rumor: "Two days dead, the Amsel boy, and not stiff yet. The philosopher would have had something to say."
      truth: "The philosopher had found that lightning can start a heart, and was given a great deal of it. The thing holds out its hand in search of a patient."
      plea: "Gudrun Amsel of [town] offers 150 gp. Her son Leopold has lain cold for two days, but has not stiffened, and is to be buried at noon tomorrow. She bought the philosopher’s notebook, and cannot follow the diagram."
      rest: "The diagram shows a chain hanging down a well, with one thin wire branching off to the patient’s chest. Lead the thing there, hand it the chain, and let go first. It drains away, and Leopold wakes. A harp at the inn has the right wire. Deacon Voss has the body locked up, and four pallbearers (AC 9 [10], HD 1, hp 5, shovel d6, Mv 120, Ml 7) with iron shovels."
    - trade: a well digger
      crime: taking pay for a dry well
      where: The heap of spoil behind the dwellings
      where-wild: An iron chair on a bare rise
      sign: "Glassy footprints pace about, and scorched into the ground are the words “One more yard.”"
      rumor: "Austra paid for a well and got a hole. On some nights there’s a blue light looking down it."
      truth: "The well digger stopped one yard short of water, and begged for another day. Only that well can drain its charge."
      plea: "Austra Liepa of [town] paid for the shaft, and is sorry that she complained. She offers 80 gp. It leaves its haunt to peer down the hole and mime lowering a chain."
      rest: "Finish the well, then hand it a chain that reaches the water, letting go before it grips. The last yard takes three hours with iron tools, or six with wooden ones. It turns up within an hour of the first blow, and offers a hand to help each worker out. Someone above must keep it busy. It will always stop to inspect a badly tied knot."
    - trade: a horse dealer
      crime: breaking a bargain sealed with a handshake
      where: The horse rail outside the inn
      where-wild: A horse fair’s empty picket lines
      sign: "Melted coins have been counted out in a row, beside a scorched halter."
      rumor: "Two people own that mare, and now there’s a third bidding. It holds up its fingers and they spark."
      truth: "The dealer sold the same mare twice, and now wants to shake on a deal and keep it. Nobody has stayed to haggle."
      plea: "Wouter Graaf of [town], the first buyer, offers 70 gp. He says that it points at his mare and holds up fingers. He once saw it dim on brushing a well chain."
      rest: "Sell it the mare. It bids in fingers, distrusts anyone who accepts too quickly, and pays with 200 gp in fused coins. Close the deal by handing it a long halter chain whose far end is down a well, letting go before it grips. It drains away. The second buyer, Renate, also has a receipt. She steals the mare that afternoon, and leaves hoofprints all the way to her own kitchen. The thing will accept no other horse."
    - trade: a weather prophet
      crime: selling a fair day that turned out foul
      where: An iron chair on the highest roof
      where-wild: An iron chair on the highest ground
      sign: "The ground is blasted in one small spot, as if by a hundred storms."
      rumor: "Not a roof struck since the prophet died. No, you can’t borrow a chain. Nobody has one."
      truth: "The prophet guessed, and a harvest was lost. Since the execution, every storm has struck the thing and spared the roofs."
      plea: "Imke Sandt of [town], the prophet’s daughter, offers 90 gp. She has heard it scream at each stroke. The neighbors have hidden their chains, and admit that one hung down a well would end it."
      rest: "It drains away if it takes a chain whose other end is down a well. The chains are under the inn floor, and clink beneath anyone whom it has shocked, since its touch makes people draw iron for days. The neighbors yield if given another protection. The prophet’s notebook, which Imke has, shows an iron rod for the highest roof. Someone must climb up and fix it as a storm arrives."
    - trade: a palm reader
      crime: telling a duke that he had no future
      where: A fortune teller’s booth beside the well
      where-wild: A scorched fortune teller’s tent beside the track
      sign: "A handprint is burned into a board, with every line of the palm distinct."
      rumor: "Everyone who shakes its hand gets thrown ten feet. But who offers to shake with the palm up?"
      truth: "Nobody can read their own palm. The thing holds out its hand only to have its fortune told, and people keep shaking it."
      plea: "Its old rival, Tadas Morkus of [town], offers 60 gp. He has noticed that the hand is offered palm up. He tried a reading, guessed wrong about its past, and has no eyebrows. He knows that a chain down a well would drain it."
      rest: "Read the palm without touching it, wearing no metal. It nods or grabs at each statement, and trusts a reader who gets three facts right. Its sister, Philippa, trades them for chores: it was born in a cart, was jilted twice, and feared geese. It then does whatever is foretold. Promise it a short journey, a long chain and deep water, and it drains itself down the well."
    - trade: a pickpocket
      crime: picking pockets at a funeral
      where: The gate of the burial ground
      where-wild: A wayside shelter where funerals halt
      sign: "A trail of nails, keys and spoons leads away from some glassy footprints."
      rumor: "Doortje brushed past me yesterday, and my knife went with her. She never used her hands."
      truth: "The pickpocket was guilty, and worked with a partner. Anyone it shocks attracts iron for days, and the partner has found a use for that."
      plea: "Nikolaus Ferber, a shopkeeper in [town], offers 100 gp. His keys, knives and nails keep leaving with customers. One customer, Doortje, has burned fingertips and hair that will not lie down."
      rest: "Doortje knows that it drains away if it takes a chain whose other end is down a well. It is wary, and will take a chain from nobody else. Doortje (AC 8 [11], HD 2, hp 7, knife d4, Mv 120, Ml 6) wants a pardon and 50 gp. If chased, she runs to the thing and lets it greet her armored pursuers. She is slowed by every pot and horseshoe that she passes."
    - trade: a ferry hand
      crime: letting go of a drowning nobleman
      where: Beside the trough, watching whoever leans over it
      where-wild: An iron chair beside a lonely pool
      sign: "A nobleman’s glove lies on the ground, scorched by being gripped again and again."
      rumor: "If you fall in anything around here, climb out quietly. Whatever you do, don’t call for help."
      truth: "The nobleman’s glove came off. The ferry hand has been reaching out ever since, and wants only to pull somebody to safety."
      plea: "Geertje Visser of [town], who worked the same boat, offers 65 gp. She says that it comes at a dead run whenever anyone cries for help, and killed a man who had only fallen in a ditch. She thinks that a chain in well water would drain it."
      rest: "Let it make one rescue. Lead it near a well, where someone must go down and scream, with a chain lowered into the water beside them. It hauls on the chain, and the charge drains in three rounds. The volunteer must hang dry from a rope until then, and afterward take its hand. Geertje’s rope is visibly rotten."
    - trade: an armorer
      crime: selling tin mail to a company of soldiers
      where: The armorer’s cold forge
      where-wild: An iron chair at an old army camp
      sign: "Puddles of melted tin lie about, with the pattern of mail still in them."
      rumor: "Eight soldiers, all in new steel, off to hit the lightning with swords. Their cook’s in tears."
      truth: "The armorer was guilty, and six soldiers died of it. Their comrades chained the armorer in the iron chair. The survivors now wear good steel, and have come back to finish the thing with swords."
      plea: "Their cook, Benno Raab, offers 120 gp to save them from themselves. They are drinking in [town], and attack at midnight, all eight in close order."
      rest: "Benno has heard that it ends if it takes a chain whose other end is down a well. A long enough chain secures the company’s pay chest. Captain Solveiga will lend it to anyone who beats her at arm wrestling (d20 plus Strength, and hers is 15), or shows her what the shock does to a helmet. The thing can be lured anywhere by a jingling purse."
    - trade: a tax assessor
      crime: counting beehives as houses
      where: The lane between the dwellings, going door to door
      where-wild: An iron chair beside the track, facing the settlement
      sign: "A scorched calling card lies on the ground, marked “Just a friendly visit.”"
      rumor: "Eleven years that assessor held out a hand to us, and we all had our arms full. It was the storm’s fault."
      truth: "The assessor was honest, and badly wanted to be liked. In eleven years, nobody here would shake hands. The mob that fetched the iron chair still insists that the storm was to blame."
      plea: "Hubert Quade, the new assessor of [town], offers 100 gp from public funds. He lends you the victim’s lonely diary."
      rest: "It ends with one handshake from a resident, freely given, and will follow anyone who promises that. The shock is harmless if shared among twenty people holding hands, with the last one gripping a chain that hangs down a well, as Hubert has worked out. Nobody may wear metal. Three heads of families can supply the twenty: Griet wants her tax cut, Osvalds wants to be begged, and Lutz secretly wears mail."
  Stiltwalker:
    - trade: a pigeon keeper
      crime: sending a lord’s love letters to his wife
      where: The empty pigeon loft behind the store
      where-wild: A ruined pigeon tower beside the track
      sign: "Round holes are ringed with droppings, and a scrap of a letter flutters down."
      rumor: "Not a line from my son in half a year, nor a penny. Master Plessen says that’s the young for you."
      truth: "The birds went to the wrong loft. They still fly home to their keeper, so half a year’s letters are roosting twelve feet up."
      plea: "Eberhard Plessen, a leading citizen of [town], offers 150 gp for the whole bag, unread. He has seen the thing doze and sprout leaves in wet ground. His neighbors are all waiting for news, and think that their families have forgotten them. Any letter that falls shows why he cares: it asks whether the money sent through Eberhard arrived."
      rest: "Lure it onto soft ground and water the stake, and it takes root and sleeps. The pigeons nest in its branches, and the letters can be picked. Eberhard ranks high enough to be bait, and agrees if he thinks that others will get there first. He brings a servant (AC 9 [10], HD 1, hp 4, torch d4, Mv 120, Ml 7) to burn the letters."
    - trade: a swineherd
      crime: wearing a paper crown at a feast
      where: The open space where feasts are held
      where-wild: A trampled feast ground beside a cairn
      sign: "A paper crown lies in the dirt, with a round hole punched through it."
      rumor: "It’s the Feast of Fools tomorrow, and for once nobody wants to be king. Except deaf old Kaspar."
      truth: "The swineherd was that year’s Lord of Fools, and passing soldiers took it for rebellion. The thing honors that title above any real one."
      plea: "Jantje Bol, a brewer of [town], offers 80 gp. The feast is tomorrow, and few dare stand for the title. She explains that it goes to whoever tells the biggest lie. She once saw the stake start rooting in spilled ale."
      rest: "Win the title, and the thing follows you anywhere. Lead it onto soft ground and water the stake until it takes root. The revelers will soak a field and pour the ale, if commanded in rhyme. Old Kaspar, who is deaf and has heard nothing of the danger, enters every year, and is a magnificent liar. The lie to beat is that he once dug a well so deep that it rained on him from below. The loudest laugh wins."
    - trade: a cellar keeper
      crime: drinking a king’s coronation wine
      where: The cellar hatch of the inn
      where-wild: The mouth of a caved-in wayside cellar
      sign: "From twelve feet up comes a small voice, saying, “Don’t look down.”"
      rumor: "It landed on the provost, and he says it was shaking worse than he was. Had its eyes shut, too."
      truth: "The keeper had lived happily underground, and is terrified of heights. It drops on people of rank to beg for permission to come down."
      plea: "Provost Arend Stam of [town] has been pinned twice, and offers 100 gp. He reports that it keeps its eyes screwed shut, and that its toes are always feeling for a floor."
      rest: "It rests when its feet touch the ground. Dig a pit twelve feet deep, which takes four people a day, and hide it under a mat. Someone of rank must stand on a plank across it, speak so as to be found, and jump aside. Arend will do it, but only in his robes of office, which weigh forty pounds. The thing comes to investigate if anyone gives the diggers orders."
    - trade: a seal engraver
      crime: selling knighthoods from a barrow
      where: The lane outside the largest house
      where-wild: A stretch of track beside an overturned barrow
      sign: "A grand parchment with a red seal has been punched deep into a round hole."
      rumor: "We get a lot of barons through here. They come as tinkers, mostly, and they never stay long."
      truth: "The engraver was guilty, and the thing cannot tell those titles from real ones. Vilhelms Krauze has the leftover patents, and ennobles passing strangers so that it will not drop on him."
      plea: "Vilhelms, a gentleman of [town], offers 70 gp to go and have a look at the thing, and throws in a barony for the party’s leader. He mentions that it shuns mud, where its stake sprouts. The burial ground holds three barons, all buried this year, and none in good boots."
      rest: "Lure it onto soft ground and water the stake, and it takes root and sleeps. It pursues whoever was last given a patent, which must be read out to the bearer and cannot be refused. One blank remains, in Vilhelms’s desk. That patent would work on a scarecrow, or on Vilhelms."
    - trade: a roofer
      crime: spying over a lord’s wall
      where: Beside the last dwelling, facing the road
      where-wild: A rise that overlooks the soldiers’ road
      sign: "Round holes crowd one patch of hard ground, where the road can be seen farthest."
      rumor: "The roofer’s girl is home from the wars, a colonel! And the first thing she got was flattened."
      truth: "The roofer was watching the road for a daughter who had gone to the wars. It avoids soft ground, where its stake would root and put it to sleep before she comes."
      plea: "The daughter, Annika Rehbein, reached [town] yesterday. She offers 120 gp to get close enough to be recognized. She came home a colonel, and it has already dropped on her once."
      rest: "She says that it sees only the top of her head. She must meet it face to face, twelve feet up, or first become the lowest in rank by resigning her commission and pension. Once it knows her, it follows her onto soft ground and asks for water. Wet the stake, and it takes root and sleeps."
    - trade: a bandit
      crime: robbing eleven noble coaches
      where: The coach yard of the inn
      where-wild: A bend in the track, beside a wrecked coach
      sign: "Something jingles high up with each thud, and a gold ring rolls to your feet."
      rumor: "It’s still robbing the rich, bless it. Odd that it went for the countess’s maid and not the countess."
      truth: "The bandit was guilty and popular. It still shakes down the mighty, and their purses and rings hang all over the stake."
      plea: "Countess Apolonia, stranded in [town], offers 200 gp and wants her signet back. She travels dressed as her own maid, which has not fooled it. Her maid is enjoying the gowns, and has heard that wet ground would root it."
      rest: "Lure it onto soft ground and water the stake until it roots. The poor live on what it drops, and their leader, Teun, lays planks over any mud that the party makes. He stops if promised the 300 gp that hangs there. The countess expects that too. She will not be bait, until she sees how well the maid is managing as countess."
    - trade: a surveyor
      crime: moving a boundary marker
      where: Along the fence of the finest garden
      where-wild: A line of old survey cairns
      sign: "Round holes run in a perfectly straight line, and each has a peg in it."
      rumor: "Every night it hops through Madam Praal’s lettuces, dead straight. Old Stasys follows with a bag of pegs."
      truth: "The surveyor moved the marker back to where it belonged. The thing leaves its haunt by night to hop along the two true boundaries, which meet in a fine garden."
      plea: "Hillegonda Praal of [town] owns that garden, and offers 140 gp to have the thing planted anywhere else. Her poor neighbor, Stasys, has been quietly putting pegs in its tracks."
      rest: "Its stake will take root, and put it to sleep, only at the true corner, where the two rows of pegs point. That is under Hillegonda’s paved terrace. Lift the stones, soak the soil, stand someone of rank there, and water the stake when it lands. She will not pay for that, and sets her three sons (AC 8 [11], HD 1, hp 6, rake d6, Mv 120, Ml 8) on the diggers. Stasys can offer only a home for life."
    - trade: a herald
      crime: announcing two lords in the wrong order
      where: The inn door, where people dispute who goes first
      where-wild: A narrow place in the track, where one must yield
      sign: "A burst mattress lies on the ground, and a voice overhead is reciting titles."
      rumor: "Two knights have come all this way to be jumped on. Whichever it picks is senior, you see."
      truth: "The order was correct, and the lesser lord never forgave it. The thing’s judgment of rank is now famous, and people travel to be dropped on."
      plea: "Ursel Mohn, a bonesetter of [town], offers 60 gp to stop the foolishness. She has seen its stake put out roots after rain. Two rival knights, Diederik and Gerlach, have come to settle which is senior. Each has brought a mattress."
      rest: "Lure it onto soft ground and water the stake until it roots. Both knights volunteer, and neither is the right bait. Their pedigrees, which they recite unasked, show that the squire, Lene, outranks them through a shared grandmother. Unless someone notices, she is holding the horses on hard ground when the thing drops on her. Both knights (AC 3 [16], HD 3, hp 14, sword d8, Mv 60, Ml 8) will fight to hush this up."
    - trade: an orchard keeper
      crime: refusing an earlier lord the first fruit
      where: A walled garden with one fresh stump
      where-wild: A walled plot by the track, with one fresh stump
      sign: "A withered pear blossom lies beside a round hole in the dry ground."
      rumor: "You’ll never taste pears like those again. There’s one bit of that tree left, and it’s hopping about."
      truth: "The stake was cut from the keeper’s own pear tree, the last of its kind. The wood is drying out. After three more days it can never root, and the thing will hop forever."
      plea: "Emmerich Saal of [town], the keeper’s apprentice, offers 50 gp and the first six pears, which ripen a month after it roots, in any season. Each heals d6. He shows you a splinter with one dying bud, and begs you to plant the stake."
      rest: "Lure it onto soft ground and water the stake. That takes forty clean buckets, two days’ ration for those who share the nearest well. Its warden, Brigita, refuses unless they agree. The innkeeper’s ten barrels of beer would also do. Brigita’s chain of office makes good bait."
  Green Host:
    - trade: a food taster
      crime: outliving a lord at supper
      where: The small dining room of the inn
      where-wild: A supper table laid in a lone hut
      sign: "Every dish has one tiny bite missing, and a plum stone sits on a saucer."
      rumor: "Ysabeau says that she’s had a lovely evening, and can’t feel her feet. Somebody fetch the old cook."
      truth: "The lord choked on a plum stone, and his guests wanted someone to blame. The taster still checks every cup for others, out of habit."
      plea: "Ysabeau Crail drank with it this evening, and her feet are already numb. She offers her mule and 120 gp to anyone in [town] who can save her before dawn. She noticed that it never let its own cup out of sight."
      rest: "Switch cups with it unseen; tricked, it dies and she recovers. The old cook, Fergus Mouat, remembers that the taster inspected any doubtful dish with both eyes shut, sniffing. Bring something that smells suspicious. It begins with a toast, so somebody must drink before supper is served."
    - trade: a conjurer
      crime: winning a judge’s house at cups and balls
      where: The corner table in the inn’s cellar
      where-wild: A conjurer’s tent beside the track
      sign: "Three cups stand upside down, and someone gives a small, dry cough."
      rumor: "My brother tried switching cups on it. It gave him his own watch back, and showed him where he’d gone wrong."
      truth: "The conjurer cheated, beautifully. Three people have since tried switching cups with it, and it caught them all and corrected their technique."
      plea: "Its apprentice, Pepita Lorne, cannot draw a crowd in [town] while her teacher is killing people. She offers 60 gp and loaded dice, and warns that the conjurer could never resist a heckler."
      rest: "It dies if tricked into drinking from a guest’s cup. Bet that it cannot swap its cup with yours and back again unnoticed. Pepita knows the tell: it coughs once for each swap. After the first cough, snatch up the cup in front of you, which is now its own, and call the toast. Manners oblige it to drink. The snatch needs a roll under Dexterity, and on a failure it has swapped back, and you must drink."
    - trade: an arithmetic tutor
      crime: proving that a lord’s lottery could not be won
      where: The tutor’s rented room over the store
      where-wild: A lone hut with six numbered stools
      sign: "Six places are laid and numbered, beside a slate that says “Show your working.”"
      rumor: "People call it luck, who dies at that table. The tutor used to rap our knuckles for saying luck."
      truth: "The tutor despised chance. The deadly cup follows a rule, and the thing is waiting for one pupil to notice."
      plea: "Morag Quiroga of [town] has lost a brother to it, and offers 100 gp. She has asked the survivors where the dead sat. Counting from its left hand, the six seats have killed in this order: first, second, fourth, first, fifth. She says that it always gave one hint: “Longer steps each time.”"
      rest: "The cup moves on by one seat, then two, then three, then four, and now five, so the fourth seat is next. It trades cups with any guest who names the seat and shows the working, and it dies proud. It pours only for a full table. Whoever answers wrong is moved to that seat."
    - trade: a matchmaker
      crime: arranging three marriages for the same colonel
      where: The matchmaker’s front parlor
      where-wild: A wayside shelter where couples used to be introduced
      sign: "The cups are set out in pairs, each pair tied together with ribbon."
      rumor: "So good of Thibault to take his aunt out to supper. I got her sideboard very cheaply."
      truth: "The matchmaker took all three fees, and still cannot see two unmarried people without trying to pair them."
      plea: "Thibault Ogilvy of [town] offers 150 gp to escort his aunt Urraca to a farewell supper with her old friend. He says that the thing is harmless, but forbids anyone to switch its cup. The innkeeper knows that he has already sold her furniture."
      rest: "Switch cups with it unseen, and it dies. It looks away only to watch a courtship, so two of the party must stage one. Urraca insists on coming and drinks every toast, believing that her friend was pardoned. Shown what her nephew intended, she pays the party double and changes her will."
    - trade: a caterer
      crime: giving a better party than the duke
      where: The empty feast room over the store
      where-wild: A fine pavilion left standing beside the track
      sign: "The table is perfectly laid, and the only place without a name card is the host’s."
      rumor: "The caterer did every wedding here for thirty years. Come to think of it, did we ever send an invitation?"
      truth: "The caterer poured for other people for thirty years, and was never once invited to anything. As a guest, it would drink whatever it was handed."
      plea: "Elspet Duarte of [town], who waited at its tables, offers 75 gp and a bottle of hemlock. She once found it practicing how to accept an invitation. She remembers its three rules: music, a hot dish, and no empty chairs."
      rest: "Send it a written card, give a party for twelve, and hand it the hemlock. It thanks you and dies. Whenever one of its rules is broken, it takes over and pours a round. The neighbors must be coaxed into coming, and slip away if not watched. Gaspard is the only musician willing to come, and the only willing cook."
    - trade: a treasurer
      crime: borrowing from a club’s strongbox
      where: The club room over the inn
      where-wild: A dining club’s lodge beside the track
      sign: "Of twelve chairs, eight are draped in black, and the other four have cushions."
      rumor: "Four old friends, dining out every week at their age! And always asking after each other’s health."
      truth: "The club’s 600 gp was to go to its last living member, and the treasurer spent it all. The four old members believe that it was paid back. They dine with the thing weekly, each hoping to outlast the rest."
      plea: "Ninian Belcastel of [town] offers 90 gp to keep his grandmother, Sabeth, from the next dinner. He carried the strongbox once, and says that it did not clink."
      rest: "The four know that it dies if cups are switched with it unseen. They watch every hand at the table, and denounce any cheating. Show them that the box holds only sand, and they make the switch themselves, expertly. The box has four locks, and is brought out only after the first toast, which every guest must drink. Each member wears a key, and will lend it only after the other three have lent theirs. Tell each in private that the others have, or let all four turn their keys together."
    - trade: a snake charmer
      crime: mislaying a viper at a wedding
      where: The warm shed behind the inn’s oven
      where-wild: A snake charmer’s tent beside the track
      sign: "A shed snakeskin lies among the cups, and the milk jug has been put outside."
      rumor: "Kinloch got it to drink its own poison, and it asked for more. And they never found that viper."
      truth: "A lifetime of bites had made the charmer proof against poison, and the execution took nine cups. Poison is now all that keeps it going. It truly believes that it is serving a tonic."
      plea: "Amaury Kinloch of [town] offers 110 gp. He switched cups with it perfectly, and it only smacked its lips. He noticed that it shrank from the milk jug, and that something moved in its sleeve."
      rest: "One swallow of milk ends it. Get some into its cup, colored to pass for wine. The missing viper (AC 6 [13], HD 1*, hp 3, bite d2, Mv 90, Ml 7) lives in that sleeve, and strikes at any hand near the cup (save vs. poison or be helpless for a day). Amaury recalls that the viper comes out to dance for the charmer’s pipe, which the bride, Leonor, has kept out of spite."
    - trade: a potter
      crime: putting a magistrate’s face on chamber pots
      where: The potter’s drying shed
      where-wild: A table beside an abandoned wayside kiln
      sign: "Shards crunch underfoot, and the same pompous face scowls up from every one."
      rumor: "I’ve still got the magistrate under my bed, and I wouldn’t part with him. That’s him in the corner, too."
      truth: "The potter made hundreds. For its own cup it uses a mug with the same face, so that any ordinary switch is spotted at once."
      plea: "Griselda Foix, the potter’s partner in [town], offers 70 gp to have it stopped. She says that switching cups would end it, and that its mug had one twin, which the magistrate seized as evidence."
      rest: "Bring the twin as your own cup and switch the two unseen. Tricked, it dies. The retired magistrate, Odilon Strachan, lodges at the inn and keeps his false teeth in the twin, beside his bed. He will trade it for the six pots still in use locally. Their owners are very fond of them, and want 10 gp each, or one look at Odilon without his teeth."
    - trade: a recruiting sergeant
      crime: enlisting a duke’s son while he was drunk
      where: A trestle table in the inn yard
      where-wild: A recruiting tent beside the track
      sign: "Five pairs of boots come to attention, and a coin rattles in a cup."
      rumor: "We buried Tulloch on Friday, and on Sunday I saw him drilling. He never stood so straight."
      truth: "The sergeant died six recruits short. The deadly cup has a shilling at the bottom, and whoever dies of it gets up and falls in. Five now stand behind the guests’ chairs."
      plea: "Blanche Tulloch of [town] offers 120 gp to get her dead husband discharged. She has heard one cup clink as it was set down, and the sergeant mutter, “One more, and anybody will do.” She has also seen all five recruits turn about when a passing carter shouted at his mule."
      rest: "Switch the clinking cup with its own, unseen. It enlists itself, fills the roll, and marches the squad to their graves. The recruits (as skeletons) watch the guests’ hands, but obey any order that is properly barked. Each order works once. “Eyes right” turns the sergeant’s head too."
  Scattered Man:
    - trade: a wit
      crime: answering a king’s rhetorical question
      where: The open ground around the well
      where-wild: A crossing of tracks, with four ways to run
      sign: "Four dragging trails wander about, and something drums its fingers in a sulk."
      rumor: "The king asked if we took him for a fool, and somebody answered. Jehanne has the head, and it’s still talking."
      truth: "The limbs had done nothing wrong, and they blame the mouth. They flee from the head, and take out their feelings on anyone else."
      plea: "Jehanne Moncur of [town] has the head on her dresser, and offers 80 gp for some quiet. She once carried it toward a quarter, which made off at once. The head remarked that it had never been much of a leg. She thinks that it owes its limbs an apology."
      rest: "Bury all four quarters in one grave. Herd them like sheep, with the head as the dog. They climb out again unless the head apologizes, and it has never managed three sentences without a joke. Rehearse it, and stop its mouth at the right moment. If it finishes a joke, all four turn on whoever is holding it."
    - trade: a salt carrier
      crime: dodging the salt tax
      where: The waste ground behind the burial ground
      where-wild: A crossing on the salt carriers’ track
      sign: "Five dragging trails come together here, and one of them is sooty."
      rumor: "I’m no scholar, but quarters come in fours. And has anyone seen Fulk’s partner lately?"
      truth: "There are five quarters. Fulk Arriaga, who carted the remains away, had murdered his partner that week, and slipped in an arm that he had not managed to burn."
      plea: "Isaura Dunn, a gravedigger of [town], offers 100 gp and lends the head. She has buried the lot twice, and it fought its way out. She is sure that she counted two left hands."
      rest: "The quarters follow the head, and rest in one grave once the stranger is removed. The head knows its own left hand by the salt cracks, but must see both closely, while the others grab. Set loose, the odd arm crawls to Fulk’s door and knocks. Fulk (AC 8 [11], HD 2, hp 10, hatchet d6, Mv 120, Ml 7) offers to help with the sorting, and tries to put the wrong arm on a fire."
    - trade: a highway robber
      crime: robbing the same tax collector eleven times
      where: The yard where the tax cart stops
      where-wild: A bend in the tax collector’s road
      sign: "A limb drags itself out of sight, tattooed with a dotted line and half a cross."
      rumor: "The robber’s sister has come to mourn. First I’ve heard of a sister, and she’s brought tracing paper."
      truth: "The robber was guilty and trusted nobody. A quarter of the map to the loot is tattooed on each limb."
      plea: "Catriona Vaz says that she is the robber’s grieving sister, and offers 50 gp in [town] to see the body assembled. She supplies the head. She also brings tracing paper, and gets the robber’s name wrong."
      rest: "Bury all four quarters in one grave; they follow the head. The map can be read only while all four are holding someone. The head warns that Catriona (AC 8 [11], HD 2, hp 8, dagger d4, Mv 120, Ml 7) will trip its carrier for that purpose. It adds that the quarters will also seize a dummy, if the head is set on top. The map leads to 400 gp down the well."
    - trade: a dancing teacher
      crime: teaching a duke’s heir a peasant jig
      where: The dancing floor behind the inn
      where-wild: A ring of trodden ground at a deserted camp
      sign: "Four trails approach from four sides, each going three steps forward and two back."
      rumor: "Lachlan’s been playing that same jig for nine nights. Don’t ask him to stop."
      truth: "The quarters still keep time. While music plays they dance toward their goal in strict figures, and seize nobody. In silence they are furious."
      plea: "Lachlan Perrot was the teacher’s fiddler, and has survived by playing whenever they come near. His fingers are bleeding. He keeps the head in [town], and offers 60 gp and a good fiddle."
      rest: "Bury all four quarters in one grave. They follow the head, but the dance goes three steps forward and two back, so the trip takes all night. Lachlan lasts an hour, and then the party must make the music. The sexton, Ximena Gault, forbids dancing in her burial ground and has three dogs (AC 7 [12], HD 1, hp 4, bite d4, Mv 180, Ml 8)."
    - trade: a peddler
      crime: spying for four different enemies
      where: The place where four lanes meet
      where-wild: A place where four peddlers’ tracks meet
      sign: "Four trails come together, and each is strewn with a different kind of flower."
      rumor: "Four graves dug for one peddler, and four people in black who aren’t speaking."
      truth: "The peddler was no spy, but did have four sweethearts, which explained the coded diary. Each sweetheart has dug a grave and will hear of no other."
      plea: "Aveline Roig offers 90 gp to bring the body to her plot in [town]. She has the head. The other sweethearts, Dougal, Benoit and Mencia, each call within the hour to offer the same."
      rest: "All four quarters must lie in one grave, and they follow the head. The losers will dig up a quarter apiece unless satisfied. Aveline has seen the storekeeper using the diary as a doorstop; read backward, it praises Aveline’s pies, Dougal’s singing, Benoit’s warm feet and Mencia’s silence. It also says that the peddler liked an old dog best, and all four would accept the dog’s grave, behind the inn."
    - trade: a horse breaker
      crime: stealing four colts from a royal stable
      where: The paddock behind the inn
      where-wild: An empty corral beside the track
      sign: "Four harnesses lie rotting, and a hand creeps by, holding out an apple."
      rumor: "Carnegie got those horses cheap, after the job they were put to. They won’t eat, and they weep."
      truth: "The breaker had raised the four from foals, and the judge had them put in the harnesses. They have hardly eaten since. The quarters are searching for them, to say that it was not their fault."
      plea: "Esteve Carnegie of [town] bought three of the horses, and offers 110 gp before they starve. He has the head, which clicks its tongue to them all night. The fourth went to the knacker, Sim Yule, this morning."
      rest: "Bring all four horses to the quarters. Each limb strokes one, and they then ride quietly to a single grave. Sim wants 60 gp by sunset, or a carcass of equal weight. The horses bolt at the sight of harness, so must be led loose. If one is missing, the quarters seize whoever came instead."
    - trade: a strongbox maker
      crime: building a chest that its owner could not open
      where: The yard of the strongbox maker’s shop
      where-wild: A wrecked treasure cart beside the track
      sign: "Everything here that had four corners has been pulled neatly apart."
      rumor: "Perrine has had smiths, oxen and a priest to that chest. The maker’s head just lies there looking smug."
      truth: "The chest opens when its four handles are pulled apart with tremendous force. The maker was too proud to explain, and the quarters have been demonstrating ever since."
      plea: "Perrine Orellana of [town] bought the chest unopened, and offers half of what it holds (400 gp in all). She has the head, which says only “Pull.” Oxen have failed, because they never pull together."
      rest: "The quarters follow the head, but seize only clothed, living limbs. Someone must lie on the chest in a loose coat and trousers, with the cuffs tied to the handles, and slip out as they take hold (roll under Dexterity, or be greased). Once the lid opens they climb in, and can be buried. The gold must come out first, in two rounds."
    - trade: a glazier
      crime: throwing a turnip at a royal coach
      where: The roadside where the royal coach passed
      where-wild: A stretch of the royal road, strewn with old turnips
      sign: "A leg lies in the way, twitching like a sleeper’s, then feels about for a slipper."
      rumor: "If you call at Bertrade’s, the glazier has a chill and is looking much better. Do you understand me?"
      truth: "The glazier fainted beforehand and missed the whole thing. The head believes that there was a pardon, and that it is in bed with a chill."
      plea: "Its sister, Bertrade Munro of [town], keeps it on a pillow above a stuffed nightshirt. She offers 130 gp to have it buried without ever finding out. Whenever it tries to stretch, the quarters thrash."
      rest: "The quarters follow the head, and rest with it in one grave. Carry the bed past them and on to the burial ground, as an airing, with the curtains drawn. The head asks about every noise, and about why the bed is being lowered. After three poor answers it understands and screams, and the quarters attack until Bertrade owns up and sings it to sleep."
    - trade: a sergeant
      crime: leading a mutiny over unpaid wages
      where: The yard behind the store, where the company drilled
      where-wild: The parade ground of an abandoned camp
      sign: "Three trails arrive in step, and halt, leaving a gap for a fourth."
      rumor: "Hold on to your drink. That table’s been trying to leave ever since it got its new leg."
      truth: "The sergeant had lost a leg years before, so the fourth quarter is mostly oak. The executioner sold that one. The burial has been tried twice with three, and they got out."
      plea: "Corporal Iago Buchan offers the company’s whole savings, 65 gp, in [town]. He has the head, which keeps calling the roll and stopping at four."
      rest: "Bury all four quarters in one grave; they follow the head. An alehouse keeper, Sidonie Keir, has the wooden quarter nailed on as a leg of her best table, which shuffles toward Iago whenever he visits. She wants the mutineers’ 100 gp bar bill paid first. Pry it loose, or lead the table away during dinner."
  Empty Coat:
    - trade: a shepherd
      crime: hiding a flock from army foragers
      where: The wool hooks at the back of the store
      where-wild: A rail in an empty shearing shed
      sign: "Several lines of footprints set off toward the horizon, and none comes back."
      rumor: "Three hundred sheep, and the army never found one. Two who borrowed the shepherd’s coat walked off looking."
      truth: "The shepherd never told where the flock was. The shepherd’s true home was a hidden fold, so the skin’s wearers march off into the wilds, and two have died of exposure."
      plea: "Ailsa Montoya, the shepherd’s sister, has twice stuffed it with wool and sat it by her own fire in [town], and twice it left. She offers half the flock, worth 150 gp, to whoever finds the fold."
      rest: "Stuff the skin with wool and sit it by the hearth at the fold. Only a wearer can lead the way, and walks two days without resting, straight across any obstacle. Bring ropes. The shepherd’s three starving dogs (AC 7 [12], HD 1, hp 4, bite d4, Mv 180, Ml 10) hold the fold and obey only the wearer. The wool is still on the sheep."
    - trade: a moneylender
      crime: charging interest on a famine loan
      where: A clothesline beside a bare house plot
      where-wild: A peg in a wayside pawnbroker’s hut
      sign: "Something flaps in the cold, whispering names and sums of money."
      rumor: "We all took a little keepsake from the moneylender’s house. Now Skene’s wife stands where the fire was, shivering."
      truth: "The debtors did the flaying, then shared out the house. Each took one of the four hearthstones as a keepsake. Wearers now stand shivering on the bare site until they drop."
      plea: "Gautier Skene’s wife is the present wearer, and will have its face within a week. He offers 100 gp, returns his stone, and names the other holders in [town]. His wife keeps pushing wool down its neck."
      rest: "Rebuild the hearth, stuff the skin with wool and sit it there. Brianda uses her stone as a doorstep, and fears that returning it admits guilt. Mungo has carved his mother’s epitaph on his. Old Pons will sell for 40 gp. The skin’s mouth recites what each still owes (30, 55 and 80 gp), and each gives up the stone sooner than have the neighbors hear. Gautier’s wife is too weak to take the skin to their doors, so somebody else must wear it there (save vs. spells at each, or walk back to the plot)."
    - trade: an actor
      crime: impersonating a bishop for a whole year
      where: The costume hamper in the inn’s loft
      where-wild: A robing peg in a wayside chapel
      sign: "An empty sleeve lifts, and blesses you with real feeling."
      rumor: "Best bishop we ever had, and not a bishop at all. There’s a lady upstairs with a miter in her bag."
      truth: "The actor was guilty, and by all accounts the better bishop. It has been worn by three people since, each of whom found the experience improving."
      plea: "Rosamonde Leal offers 120 gp to bring the skin to her in [town] for burial. Her luggage holds a miter, a crozier and a list of wealthy parishes. A wearer takes on its face within a week, and she means to. Past wearers all took wool to the inn’s baggage room, and bowed."
      rest: "Stuff it with wool and sit it by its own hearth. The actor’s only home was a painted fireplace, now among the unpaid baggage at the inn. The skin stays only if its homecoming is played as a scene, with an audience and applause. Rosamonde (AC 9 [10], HD 2, hp 7, crozier d6, Mv 120, Ml 7) will try to steal it mid-performance."
    - trade: a weaver
      crime: wearing a color reserved for nobles
      where: The drying rails behind the weaver’s house
      where-wild: A dyeing hut beside a lonely spring
      sign: "Purple threads cling to an empty peg, above one man’s footprints, coming back and back."
      rumor: "Alasdair’s stopped grieving, and he’s looking well. In fact he’s looking more like the weaver every day."
      truth: "The weaver’s spouse, Alasdair, fetches the skin from its haunt each dusk and wears it willingly. Wearers slowly take on its face, so he sits at home with a mirror, watching the dear features come back."
      plea: "His mother, Constanza Reith, offers 85 gp in [town] to get it off him. After three more nights there will be nothing left of his own face."
      rest: "Once off Alasdair, the skin reaches for the wool basket. Stuff it and sit it by its hearth. Blows hurt Alasdair (AC 9 [10], HD 1, hp 5, poker d6, Mv 120, Ml 10) too, and he has barred the door. The skin has been tracing one word in the ashes with his finger, and he keeps sweeping it away. The word is “enough.” A neighbor has seen this through the shutters. Make him read the word aloud, and he takes the skin off."
    - trade: a poacher
      crime: skinning a baron’s favorite deer
      where: The game hooks behind the inn
      where-wild: A poacher’s hide beside a game trail
      sign: "Among some hanging deer hides, one has fingers, and is shivering."
      rumor: "Galbraith got the poacher’s cottage, and nobody knows what for. He’s never once lit the fire."
      truth: "The baron thought the sentence witty. The poacher’s cottage went to the informer, Crispin Galbraith, who sleeps badly and lets no fire be lit there."
      plea: "Crispin offers 160 gp in [town] to have the skin burned. The poacher’s old friend, Nuala Ferrer, tells the party who informed, and offers a map of every game trail nearby to have it stuffed with wool and seated at home instead."
      rest: "Stuff it with wool and sit it by its own lit hearth, where it must stay for good. Crispin (AC 9 [10], HD 1, hp 5, crossbow d6, Mv 120, Ml 6) has nailed up the door and sits up armed. The skin can slide down the chimney and will happily wrap him, after which he agrees to anything, including moving out."
    - trade: a sailor
      crime: deserting a ship on dry land
      where: A curio stall beside the store, between sales
      where-wild: A dealer’s wagon by the track, between sales
      sign: "A tattooed ship ripples on something hung up to air, which smells of cloves."
      rumor: "That’s the fifth rich collector to walk in here barefoot, with no idea why, and oil down the neck."
      truth: "The sailor was tattooed from neck to heel, and the skin has been sold to collectors five times. It always walks the buyer to its old home, where a dealer takes it back and hangs it out for sale again."
      plea: "The fifth buyer, Dame Oriane Baillie, arrived in [town] barefoot after forty miles. She offers 200 gp to end the racket, and remembers being peeled by a man who smelled of cloves. All the way, she craved wool and a fireside."
      rest: "Stuff it with wool and sit it by its own hearth. The dealer, Tello Crichton (AC 8 [11], HD 2, hp 9, skinning knife d4, Mv 120, Ml 7), rents that house, chews cloves, and strips wearers by pouring warm oil down their collars. He has a sixth buyer coming tonight. Cornered, he throws the skin over that buyer, who then takes half of every blow aimed at the skin."
    - trade: a charcoal burner
      crime: burning a lord’s woods by accident
      where: The woodpile beside the well
      where-wild: A peg in a charcoal burner’s hut
      sign: "Two full buckets and a bundle of kindling stand ready for someone to carry."
      rumor: "Old Grizel hasn’t a friend in the world, yet there’s always some stranger doing her chores, in tears."
      truth: "The charcoal burner lived with a frail old mother. The skin takes wearers home so that there will be hands to fetch her water and cook. It releases them when they collapse."
      plea: "Evrard Pinto lost nine days that way, and offers 70 gp to have it stopped. He can point out the house in [town], and admits that the old woman was kind. He felt it longing for wool and the fireside chair."
      rest: "Stuff it with wool and sit it by its hearth. It gets up again unless its mother, Grizel, is provided for. She has driven off every relative. Her niece Inés would return for an apology, but Grizel will apologize only to someone who has first beaten her at checkers. She cheats, with spare men from under her shawl. Take the shawl, and a roll under Intelligence wins."
    - trade: a wool merchant
      crime: packing bales with sand and thistles
      where: The wool loft over the store
      where-wild: A packers’ shed on the wool road
      sign: "Wads of wool have been spat across the ground, gritty with sand."
      rumor: "Three times they’ve stuffed the old merchant with the family’s best wool. It knows better than to keep that down."
      truth: "The merchant was guilty, and knows bad wool at a touch. It has been stuffed three times from the family warehouse, and spat it all out."
      plea: "The heir, Florimond Bruce, wants its wearers to stop coming to his house in [town]. He offers 140 gp, and swears that his wool is pure. Any bale, lifted, leaks sand."
      rest: "Stuff it with honest wool and sit it by its hearth. The one fleece that it strains toward is on Almanzor, a prize ram (AC 7 [12], HD 3, hp 14, butt 2d4, Mv 150, Ml 9). His owner, Kirsty Valcour, was ruined by the merchant. She allows the shearing if Florimond wears the skin through the street while it cries its frauds. Somebody must get him into it."
    - trade: a thief
      crime: stealing blankets from a garrison
      where: The doorway where beggars sleep
      where-wild: A beggars’ camp with no fire
      sign: "Footprints wander from one old fire to the next, and never stop at any."
      rumor: "Somebody looks in at our fire every night. It’s a different body each time, with the same sad face."
      truth: "The thief never had a home, and the blankets went to other beggars. With nowhere to go, its wearers walk from door to door all night, looking in at fires."
      plea: "Malise Ortega still has one of the blankets. He begs in [town], and offers the secret of a buried strongbox that he is too weak to dig up (180 gp, under the inn’s mounting block)."
      rest: "Malise knows that it needs stuffing with wool and seating by a hearth of its own, so somebody must give it one. He and his friends will give up their blankets for stuffing, though they own nothing else. Widow Clémence Napier would adopt it, for company. Her nephew Rab (AC 9 [10], HD 1, hp 5, shears d4, Mv 120, Ml 6), expecting the house, brings shears to the adoption."
  Roundabout:
    - trade: a coach driver
      crime: arriving late with a queen’s physician
      where: The lane where the coach used to stop
      where-wild: A coach halt on the old post road
      sign: "A screaming voice goes by, calling out stops and apologizing for the delay."
      rumor: "Twenty years and only late once. It still comes by at eleven, though there’s a lot less coach."
      truth: "The driver had never been late before, and wants to make one run on time. It halts for a moment beside any coach, and then tears off again."
      plea: "Isaut Drummond of [town] owns the old coach, which lacks a wheel, and offers 100 gp. She has the timetable: leave at eleven, and reach the inn on the noon bell, with one passenger."
      rest: "Haul the coach to the thing, and slip the axle through its hub when it halts. It then drives the old route, twelve miles, with no horses or brakes. Riders must lean at three bends (roll under Dexterity), and each failure loses five minutes, with only five to spare. Someone left behind could delay the bell ringer. If it arrives on time, it lets its limbs be unplaited, and rests."
    - trade: a bonesetter
      crime: setting a general’s leg backward
      where: The straight lane past the bonesetter’s door
      where-wild: A straight track past an old field hospital
      sign: "Snapped splints litter a deep rut, and a passing scream sounds like “Amateurs!”"
      rumor: "It broke my arm, and on its way back it shouted that I’d had it set wrong."
      truth: "The general would not lie still. The bonesetter is a perfectionist, and has twice been caught and splinted, only to tear off the splints in disgust."
      plea: "Aldonza Pirie, the bonesetter’s failed apprentice, offers 60 gp and free doctoring in [town]. She faints at the sound of bones, but knows the work by heart."
      rest: "Aldonza says to thrust a pole through the hub as it passes, then unplait and splint its limbs. It shouts insults but no instructions. Aldonza must direct from out of earshot, by signs or messenger: left arm, right leg, right arm, left leg. After each mistake it wrenches free and makes another run before it can be caught again."
    - trade: a hedge wizard
      crime: chalking a star to raise a demon
      where: The open ground around the burial ground
      where-wild: A wide, level place beside a cairn
      sign: "Deep, straight ruts meet at sharp angles, and the air between them smells of sulfur."
      rumor: "It doesn’t wander, you know. One straight line a night, back and forth, and that’s four so far."
      truth: "The wizard was guilty, and was interrupted. It is now drawing the same star with its rut, a bowshot across, and cuts one line deep enough each night."
      plea: "Renaud Maxwell of [town] offers 90 gp on account of his broken leg. He was thrown very high, and noticed on the way down that the ruts make a pattern: four lines of a five-pointed star. His staff caught in its hub, and nearly stopped it."
      rest: "The last line is due tonight, so its path is known exactly. Wait there, thrust a pole through the hub, and unplait the limbs, which ends it. Filling in a rut buys another night. A voice from the middle of the star offers each pole bearer 200 gp to miss. If the line is finished, the demon (AC 3 [16], HD 6, claws 2d6, Mv 120, Ml 10) pays, and then is loose."
    - trade: a carter
      crime: running over a tax assessor
      where: The lane where the assessor was run over
      where-wild: The bend where the assessor was run over
      sign: "A bunch of courting flowers lies cut in half by a single rut."
      rumor: "Three suitors Lisette’s had, all on crutches. She used to drive that cart herself, but never now."
      truth: "The carter’s sweetheart, Lisette, was driving, and did it on purpose. The carter said nothing. Now the thing leaves its haunt to run down anyone who courts her."
      plea: "Lisette Abernethy is to marry in [town] on Saturday, and offers 150 gp to get the procession through safely. She claims not to know why it follows her. Her three previous suitors are on crutches, and say that it screams “Tell him!” One nearly stopped it with a stick through the hub."
      rest: "Thrust a pole through the hub as it charges the groom, then unplait and splint its limbs. It keeps its fists clenched in the spokes until Lisette tells the groom, Duncan, what she did. Duncan (AC 9 [10], HD 1, hp 6, sword d8, Mv 120, Ml 9) is the assessor’s son, and may need disarming."
    - trade: a pardon seller
      crime: selling prayers and never saying them
      where: The path around the burial ground
      where-wild: A worn ring around a wayside shrine
      sign: "A gabble of prayer comes and goes, with an “Amen” at every bump."
      rumor: "It went over my foot, and I distinctly heard it put in a word for my late uncle."
      truth: "The seller owes a million prayers, and says one at each turn of the wheel. It runs people down because it dares not lose count."
      plea: "Marsaili Gaudin of [town] paid for a hundred, for her dead mother, and offers 80 gp. She has the order book, and has heard it gabbling names from the last page. The final entry is a curse, bought by Baltasar Hume against his brother."
      rest: "Marsaili thinks that it would finish sooner on a spindle. Thrust a pole through the hub, lift it onto trestles, and spin it by hand for six hours. With the book finished, it drops from the spokes and rests. But the curse will strike the brother blind unless Baltasar cancels it. He wants his 30 gp back, and the return of a borrowed ladder. The brother denies having it, but his hens are roosting on it."
    - trade: a burglar
      crime: emptying a guild’s strongroom
      where: The lane behind the store’s strongroom
      where-wild: A long reach of track past a wheelwright’s ruin
      sign: "Something rattles like dice in a cup, and a red chip glitters in the rut."
      rumor: "They never found the guild’s garnets. That new priest keeps asking whether the wheel rattles."
      truth: "The burglar was guilty, and hid the jewels in the hub of a spare wheel, which the executioner then happened to borrow."
      plea: "Guy Salcedo, who calls himself a priest, offers 40 gp in [town] to have the poor soul stopped with a pole through the hub. He asks to pray over the wheel alone. He has lockpicks in his prayer book, and asks whether it rattles."
      rest: "Thrust a pole through the hub as it passes, then unplait and splint its limbs. The pole knocks out twelve garnets worth 25 gp each. Guy (AC 8 [11], HD 2, hp 7, dagger d4, Mv 120, Ml 6) drops his end of the pole to grab them. If the other end is dropped too, the wheel runs down everyone who is gathering gems."
    - trade: a lookout
      crime: sleeping while raiders crossed the border
      where: The straight run up to the old captain’s door
      where-wild: The track down from a border lookout
      sign: "A scream goes by, too fast to follow, but it has a number in it."
      rumor: "It’s been going faster all week, and screaming the same thing. The last time the lookout ran like that, we burned."
      truth: "The lookout was awake, and ran six miles with the warning, but the captain was too drunk to wake. It is still trying to raise the alarm, and lately it has grown frantic."
      plea: "Torquil Baeza, once that captain and now sober, offers his sword and 70 gp in [town]. He thinks that it is screaming words, but it passes too fast."
      rest: "Torquil suggests riding alongside, or stopping it with a pole through the hub. The words are “Twelve raiders, tomorrow, at dawn.” It is right. It lets its limbs be unplaited and splinted, and rests, once Torquil has heard the report and roused the people. The party might first lead it through the raiders (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 7), who march in single file, but it will need catching again."
    - trade: a wheelwright
      crime: building a coach that overturned a duchess
      where: The yard of the wheelwright’s shop
      where-wild: A straight track past an overturned coach
      sign: "The rut is perfectly true, and stamped at every turn with a maker’s mark."
      rumor: "Nine poles we’ve broken on that hub. Say what you will, the wheelwright built to last."
      truth: "The wheelwright was broken on a wheel from the family shop, and was proud that it held. Its patent hub has an iron cap that no pole will pierce."
      plea: "The wheelwright’s partner, Eudes Lamont, offers 110 gp in [town], since nobody will buy a wheel now. He explains that the cap unscrews to the left, with a special wrench."
      rest: "Eudes advises baiting it over a slanted plank, so that it falls and spins. Hold the wrench still against the cap and the cap unscrews itself. Thrust a pole through the hub, then unplait and splint its limbs. Eudes pawned the wrench to a rival, Jacinta Wemyss, who wants the hub’s design."
    - trade: a cattle thief
      crime: driving off an abbey’s oxen
      where: The lane where carts are left overnight
      where-wild: A wagon halt on the drove road
      sign: "Smashed carts lie about, with a streak of red paint along each."
      rumor: "They came as a pair, those thieves, and so did the wheels. What did the undertaker pay for that red one?"
      truth: "The thief and a sweetheart did it together, and died on a matched pair of wheels. The sweetheart lies quiet. The thing is looking for the other wheel."
      plea: "Sister Mahaut Erskine offers 50 gp and a healing potion in [town]. She has seen it rush up to cart after cart, roll alongside for a moment, and then smash each one. Its rim is painted red, and so is one wheel of the hearse."
      rest: "Roll the red wheel past it, and it slows to keep company. Put one pole through both hubs, unplait the limbs, and bury it with the sweetheart. The undertaker, Vasco Ruthven, will not lend the wheel, as he has a rich funeral today. Swap it on the sly, or lead the procession astray."
  Long Tom:
    - trade: a baker
      crime: belonging to a conspiracy that did not exist
      where: Through the baker’s house and out the back
      where-wild: Around a wayside bread oven, three times
      sign: "A long whisper drifts by: “One cottage loaf, two seeded rolls.”"
      rumor: "It’s taking the baker’s customers in the order of the morning round. I’ve never been so glad I bake my own."
      truth: "The baker knew no plotters, so named every customer, with their usual orders. A clerk wrote this down as a confession, and the thing is hunting each customer in turn."
      plea: "Huguette Sinclair is next on the list, as “two seeded rolls.” She offers 75 gp in [town], and knows that its confession was sold to the store as wrapping."
      rest: "It keeps asking, “Was that enough?” Read it the whole confession and declare that it is. The storekeeper remembers who took the three sheets. One is around a cheese at the inn, one lines Widow Paz’s birdcage, and one is pasted over a crack in deaf Angus’s window. It leaves its haunt for Huguette at dusk, and anyone it grips may send it after a friend instead."
    - trade: a barber
      crime: refusing to say where a rebel was hiding
      where: The length of the lane behind the barber’s
      where-wild: Along a ditch beside a burned rebel camp
      sign: "A whisper asks, “Where is he?” and far away, the same mouth clamps shut."
      rumor: "Three days on the rack, and the barber never spoke. And that was someone who talked through every shave."
      truth: "The barber never said a word. A clerk filed a blank page as the confession, and the thing cannot stop asking the question that it would not answer."
      plea: "The rebel, Beltran Forbes, lives quietly in [town] under another name. He stole the page, and offers 130 gp to learn what can be done with it."
      rest: "It reaches for blank paper, and falters when met with silence. Stand close, hold up the page, and keep silent for three rounds while it grips and questions. It then asks, “Enough?” Say yes. Anyone who fails the save and blurts a name must start again, though a gag is permitted. If Beltran holds the page, it knows him and is gentle, but the gawkers who tag along recognize him too."
    - trade: a clerk
      crime: forging a dead lord’s will
      where: Along the wall of the old examiner’s garden
      where-wild: Threaded through a ruined courthouse beside the track
      sign: "A whisper recites a confession, and stops for exactly one line in the middle."
      rumor: "They say that the clerk never named an accomplice. Old Lindsay says so most, and fingers his locket."
      truth: "The clerk named the one real accomplice on the first turn of the rack. That accomplice was the examiner, who wrote down a confession, cut out that line, and kept turning."
      plea: "The retired examiner, Maître Aymer Lindsay, offers 250 gp in [town] to have the thing chopped up. He lends the confession if pressed, and blames the neat hole on mice."
      rest: "It begs to hear its whole confession read and declared enough, which ends it. With the line missing, it seizes the reader. Aymer’s housekeeper, Teresa, has seen the strip in his locket. The line reads, “My accomplice is the man who is writing this down.” Aymer has no friends, so nobody gripped has ever accused him. A party member who befriends him and is then gripped will send the thing after him, and Aymer gives up the strip to be saved."
    - trade: a tavern storyteller
      crime: boasting of having robbed a royal mint
      where: Under all the benches in the inn yard
      where-wild: Three times around a travelers’ campfire
      sign: "A whisper from a long way off says, “And that was when the sea serpent came.”"
      rumor: "Robbed the mint? The storyteller couldn’t rob a hen. But I hear that the confession is a marvelous read."
      truth: "The storyteller had robbed nobody, but had never had such attentive listeners, and dictated a ninety-page confession with a sea serpent in it."
      plea: "Euphemia Cid keeps an alehouse in [town], where the regulars have all accused each other and no longer buy rounds. She has the confession, and offers 60 gp and free ale for life."
      rest: "Euphemia knows that it must hear the confession read and declared enough. That takes six hours, and it grabs any reader who is dull. Euphemia recalls that the storyteller would skip ahead whenever a listener guessed the ending. Each wild guess that improves the tale saves an hour. Each poor one earns a swipe of its arm. The true ending, that the serpent was the master of the mint in disguise, finishes the reading at once."
    - trade: a goatherd
      crime: answering a patrol in a foreign tongue
      where: Threaded through the goat pens behind the dwellings
      where-wild: Along a herders’ track, pointing toward the border
      sign: "A foreign voice calls fourteen names, coaxingly, and rattles a bucket."
      rumor: "Fourteen accomplices the foreigner named, and not one was caught. I got a nice goat out of it, though."
      truth: "The goatherd was asking the way home. Nobody understood, so a clerk wrote down the sounds as a confession, naming accomplices. It learned just one local word, “names.”"
      plea: "That clerk, Lorens Haldane, offers 90 gp in [town]. He has twice read this confession to it, and it only wept and gripped him. He suspects that a peddler at the inn speaks the language."
      rest: "The confession must be read, and declared enough, in the goatherd’s own tongue. The peddler, Zoraida, hides her origins for fear of the same rack, and will only coach a reader in private. Her word for “enough” is “ushtava.” The reader must roll under Intelligence, or be gripped and start again. The supposed accomplices are goats. The thing lies down once someone rounds up all fourteen from the neighbors’ pens. Each goat comes when its name is read out."
    - trade: a smuggler
      crime: running brandy past a guild’s inspectors
      where: The old brandy tunnel under the store
      where-wild: A smugglers’ culvert under the track
      sign: "Five old brandy kegs stand in a row, and a long finger taps each one."
      rumor: "Young Niall means to have that confession unsealed. I’ve never seen our best people so keen to travel."
      truth: "The smuggler gave up the whole gang in a confession, and every name was true. The five are now highly respected, and the first four are a judge, a physician, a churchwarden and the constable’s own sergeant."
      plea: "Niall Carvajal, a young constable of [town], offers 100 gp to whoever will read it the sealed confession, as he has a stammer. He has not looked inside. The fifth name is his mother’s."
      rest: "Read out the confession and declare that it is enough. It needs a lawful officer present, and Niall will arrest everyone he hears named. His mother, Berthe, visits the night before and offers 200 gp to skip her. It notices any omission and grabs the reader. Nothing says that Niall must be able to hear."
    - trade: a knife grinder
      crime: sharpening an assassin’s dagger
      where: Along the gutters of three adjoining dwellings
      where-wild: Wound around a knife grinder’s wayside shelter
      sign: "Cake crumbs lie beside a set of footprints whose stride grows longer at each visit."
      rumor: "If Gil Pringle brings you a cake and calls you his friend, pay him. He used to be quite short."
      truth: "The grinder never asked customers their business, but signed a confession anyway. The thing is now being used: Gil Pringle walks up to it, lets it grip him, and names whichever neighbor has not paid him that week."
      plea: "Sancha Dunbar has run out of money. She offers her late husband’s mail and shield in [town], and says that Gil, whom its grip has stretched to seven feet, has been calling on everyone with cakes."
      rest: "Sancha knows that it rests if its confession is read out and declared enough. Gil (AC 8 [11], HD 2, hp 11, cudgel d6, Mv 150, Ml 7) keeps that paper in his hat, well out of reach. The thing pursues only an accuser’s friends, hence the cakes. If everyone publicly disowns him, he has nobody to name, and the thing keeps hold of him until he hands the paper over."
    - trade: a tailor
      crime: sewing a rebel banner
      where: In and out of the tailor’s shuttered shop
      where-wild: Behind a cairn far too small to hide it
      sign: "Something very long is trying to hide, and whispering, “I’m sorry, Davina.”"
      rumor: "Davina’s back, in furs, without a mark on her. The tailor died thinking that she’d hang."
      truth: "The tailor held out for three days, then signed a confession naming a best friend, Davina, who had already fled. The tailor died believing that she would hang."
      plea: "Davina Aguilar has come back to [town], safe and prosperous, and offers 160 gp to be brought face to face with it. She has bought the written confession, having heard that reading it brings rest."
      rest: "Davina must read out the confession and declare that it is enough. It flees from her in shame, lashing at anyone in the way. It is thirty feet long, so its feet are still in reach after its head has left. Tie them to something, then hold off the arms for three rounds while she reads."
    - trade: a locksmith
      crime: making keys for an unknown prisoner
      where: Down the stairs of the locksmith’s cellar
      where-wild: Through the bars of an abandoned guard post
      sign: "A whisper asks, “Is anybody writing this down?”"
      rumor: "Roland’s a lovely knitter. He was only a torturer for one day, and he left something out."
      truth: "The locksmith was ready to confess at once, but the torturer was new and forgot to fetch a clerk. Nothing was ever written down."
      plea: "The torturer, Roland Geddes, now knits for a living in [town]. He offers 85 gp, blank paper and advice."
      rest: "Take its confession properly, read it back, and declare that it is enough. The law requires a judge (any elder will do), a clerk and two witnesses, all seated within its reach. Roland supplies the three questions: who paid, how much, and where is the money? For each answer it demands a name in return. Roland suggests naming the dead. Its three answers are Roland’s own mother, 120 gp, and under Roland’s doorstep."
  Better Half:
    - trade: an advocate
      crime: taking fees from both sides of a lawsuit
      where: Both doors of the advocate’s house
      where-wild: Two wayside shelters, facing each other across the track
      sign: "Two writs are nailed side by side, one written with the left hand."
      rumor: "The advocate’s gone to law against the advocate. The heirs say that it could take years."
      truth: "The advocate was guilty. Each half has now filed suit against the other for the whole estate, and the heirs cannot touch a penny."
      plea: "The advocate’s niece, Melisende Kerr, offers 150 gp from the estate to anyone in [town] who will sit as judge. She notes that both halves always obey a summons, and that a belt would rejoin them."
      rest: "Bring both halves to court and buckle a belt around them. They must first make peace. Neither will apologize, but both will sign a settlement in which regret is expressed jointly and nobody admits fault. Each must believe that it won. The left demands a private word with the judge, with its knife. The right warns of this, for a fee of 10 gp."
    - trade: a guide
      crime: leading a caravan into an ambush
      where: Either side of the inn yard, where caravans load
      where-wild: A fork in the caravan track
      sign: "Two arrows point opposite ways, and beside one is the print of a ringed hand."
      rumor: "If half a guide offers to show you the way, look for a ring before you follow."
      truth: "The guide took the bandits’ money, repented, and shouted a warning too late. The right half calls the left a murderer. The left says that the right spent the money too."
      plea: "Ferran Wishart survived the ambush, and offers 120 gp in [town] before his next caravan leaves. He knows that the guide wore a ring on the right hand."
      rest: "The right half says that a belt buckled around both will end it. Each offers to lead the party to the other; the left leads to a hidden pit (2d6). The left exaggerates wildly, but the right, asked directly, admits buying that ring with the bribe. They join only after an apology, which the right gives if Ferran can be persuaded to accept the ring."
    - trade: a cobbler
      crime: courting two sweethearts in one street
      where: Opposite ends of one short lane
      where-wild: Two trysting stones, a bowshot apart
      sign: "A heart has been scratched here in two halves, with a different name in each."
      rumor: "Annot and Douce both have a caller who sits sideways. Annot’s cat has been very savage lately."
      truth: "Each half leaves its haunt to call on one sweetheart, and each woman believes that she has the good one."
      plea: "Annot Berenguer offers 70 gp to have her rival’s half destroyed. She says that hers is all compliments. Her arm is bandaged, and she has told [town] that it was the cat. The rival, Douce, is sick of being warned about her cooking."
      rest: "Douce’s half has told her that a belt buckled around both will end it. They join only after apologizing to the two women, which they do if the women stand side by side and demand it. Annot must first be shown that her half lies. Ask it, in her hearing, whether it has ever met Douce. It says no, and stabs whoever contradicts it."
    - trade: a fortune teller
      crime: foretelling both outcomes of a battle
      where: Both sides of the well, back to back
      where-wild: Two cairns on an old battlefield
      sign: "One voice calls, “Mind your step,” and another, “It’s perfectly safe.”"
      rumor: "It’s saved eleven of us and killed four, and the elders call that a profit."
      truth: "The fortune teller sold victory to both generals. The right half’s warnings are now infallible, and have saved eleven lives. The left half has taken four."
      plea: "Calum Figueroa’s brother was the fourth. He offers 100 gp in [town], where the elders have forbidden anyone to meddle."
      rest: "The right half foretells that a belt buckled around both will end it. Elder Radegonde consults that half daily and has it followed by three guards (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 8). The right half will go willingly once it has delivered its last warning, which Radegonde keeps interrupting: her own roof falls tonight. The left will come to tell her that the roof is sound. Be there with the belt, and be quick."
    - trade: a quartermaster
      crime: eating a siege’s last ham
      where: Behind the store, where deliveries are left
      where-wild: A supply dump beside the track
      sign: "Half a cheese and half a loaf lie beside two very deep, single footprints."
      rumor: "One ham left in the whole siege, and guess who had it. Both halves are still putting on weight."
      truth: "The quartermaster ate it alone, in the dark. Each half blames the other, since one held the ham and one held the knife. Both have gone on eating, and no ordinary belt will meet around them."
      plea: "A grocer of [town], Onfroy Meldrum, loses half of every delivery to them. He offers 80 gp and a ham, and has seen the right half hunting for a longer belt."
      rest: "Both halves come to the smell of ham, the left some hours late. Keep the right from finishing it. They must make peace, and will if neither is served until both apologize. Then buckle a belt around them. The girth of Paloma Scrymgeour’s bull (AC 7 [12], HD 4, hp 18, horns 2d4, Mv 150, Ml 8) is long enough, but the bull is wearing it."
    - trade: a soldier
      crime: deserting to visit a dying parent
      where: Halfway between an old man’s door and the road
      where-wild: A milestone halfway between home and the barracks
      sign: "A left boot points toward the wars, and a right boot points toward home."
      rumor: "Old Sotelo says that his child is home from the army, and sweet or nasty by turns. Nobody’s told him."
      truth: "Half of the soldier wanted to stay and half wanted to go. The colonel said that this could be arranged. The parent recovered, and knows nothing."
      plea: "That parent, Eachann Sotelo, offers 45 gp and his old longbow in [town]. He thinks that his child has two moods, and only ever sits sideways out of pride. Last night the left half cut him."
      rest: "The right half carries a belt, and asks to have it buckled around both. They leave their haunt to visit Eachann, hours apart; stall the right until the left arrives. Each says that the other broke his heart. They hold still only if Eachann scolds them both and does the buckling. He does not know that this ends them, and will ask."
    - trade: a pickpocket
      crime: cutting a judge’s purse during a trial
      where: The crowded side of the well
      where-wild: A wayside shelter where travelers doze
      sign: "A cut purse lies on the ground, with half a note of apology pinned to it."
      rumor: "Somebody picked my pocket, and an hour later the same face came by to apologize. The other side of it."
      truth: "The left hand did it. The right half has always been honest, and is tired of being chased for the other’s work."
      plea: "A hooded figure, keeping side-on in a dim corner of the inn at [town], offers 200 gp to have “the wicked half” tied up and burned. This is the left half, which signs left-handed and pays in buttons."
      rest: "The right half knows that a belt buckled around both will end it. Once found, it warns that the client is behind you. It cooperates once the judge’s purse, in the left’s boot, is promised to the judge’s widow, Agnès Moray. She pays 100 gp. The left comes to gloat at any bonfire."
    - trade: a carpenter
      crime: building a scaffold that collapsed under a bishop
      where: A heap of fallen scaffolding behind the store
      where-wild: The fallen scaffold of a half-built wayside shrine
      sign: "Two voices are quarreling, some way apart, over whether it was nine feet or six."
      rumor: "The carpenter never measured wrong before. Mind Lope’s new porch, by the way. Don’t lean on it."
      truth: "The carpenter measured twice, and each half says that the other misread the measure. In fact the timber was rotten, and neither was to blame."
      plea: "The timber seller, Lope Cathcart of [town], offers 140 gp to be rid of both halves. He begs the party not to discuss carpentry with them. His own new porch is propped up."
      rest: "The right half has measured a belt to buckle around both, which will end it. They refuse to wear it until the wood is proved bad. Lope built his porch from the wreckage, and a thumb goes through it. Both halves will come to inspect it. The left then goes for Lope, who has not yet paid the party; the right warns that it will come at dusk, by the back door."
    - trade: a duelist
      crime: killing a captain who had already yielded
      where: The dueling ground behind the burial ground
      where-wild: A level place between two cairns
      sign: "Half a glove has been flung down, and single footprints count off ten paces."
      rumor: "Forty duels at dawn, and one party always turns up at noon and stabs a passerby."
      truth: "The duelist could never accept an apology. The halves have challenged each other, and have arranged forty dawn duels, but the left is always hours late and stabs a bystander instead."
      plea: "Yolande Gow has been second to both, and is exhausted. She offers 110 gp and the duelist’s silvered rapier to anyone in [town] who will take over."
      rest: "Yolande knows that a belt will join the halves, but only after an apology. A second may make it for them, she says, if each half gives leave. The right agrees if flattered. The left lies, so its refusal counts as consent. Tell it that the duel is at midnight, and it arrives at dawn. Then stand them together to count off paces, and buckle a belt around them before they step (roll under Dexterity, or the left turns and stabs you)."
  Humming Lodger:
    - trade: an innkeeper
      crime: turning away a prince on a wet night
      where: The inn’s stable, inspecting the stalls
      where-wild: A crumbling wayside hostel
      sign: "Three honeyed logs lie rejected, and something has run a finger along each for dust."
      rumor: "Our old innkeeper’s looking for a room, and nothing’s good enough. It only viewed Gervaise’s, and she’s lost half her stairs."
      truth: "The inn really was full. The swarm has picked up the innkeeper’s standards, and has rejected three perfectly good logs as homes."
      plea: "Gervaise Tolmie of [town] let it view her spare room, out of pity, and its beetles ate half her stairs. She offers 90 gp to house it elsewhere before it comes back to stay."
      rest: "The swarm quits the body for good if given dead timber smeared with honey, and a lease. It insists on a viewing, and asks about drafts, neighbors and birds; any flat “no” counts as a refusal and sets it swarming. It signs at once if it thinks that another tenant wants the place. The storekeeper has honey. Somebody must pose as the agent for a family of wasps."
    - trade: a rent collector
      crime: evicting forty families in one winter
      where: The rubble of a row of rented cottages
      where-wild: The ruins of a tenant farm
      sign: "A rent book lies in the wood dust, eaten away except for the small print."
      rumor: "Dame Rattray had nine houses a year ago, and now she has one. Her tenants take such long walks at night."
      truth: "The collector only obeyed the owner, Dame Aliénor Rattray, who then handed the collector to the mob. Her tenants now lead the thing from its haunt to her properties, one by one, and its beetles eat each to the ground."
      plea: "Aliénor offers 220 gp in [town] to save her last house, her own. Her tenants’ spokesman, Jock Almeida, tells the whole story and begs the party to fail."
      rest: "The swarm offers to move into dead timber smeared with honey, with a lease. It will sign only the same terms that Aliénor gives her human tenants, and it reads them first. At the present terms (rent raised at will, no repairs, and a day’s notice) it swarms. It wants a fixed rent, a sound roof and a year’s notice. She yields one point for each room that she sees eaten, or for a friendly reaction roll."
    - trade: a beekeeper
      crime: selling honey that drove a garrison mad
      where: A post among empty hives, behind the dwellings
      where-wild: A post among empty hives, beside the track
      sign: "There is a sweet smell in the humming air, and colors seem too bright."
      rumor: "One spoonful of that honey, and the garrison tried to milk the flagpole. The hermit has what’s left."
      truth: "The bees had been at the wrong flowers. The swarm wants no honey but the beekeeper’s last six jars, and tasters must save vs. poison or see visions for an hour."
      plea: "Tiphaine Urquhart has been tenanted for three days, and is too frail to bear the smoke. She offers 100 gp in [town], and says that the beetles in her will leave when the swarm moves. They hum of honeyed timber and a lease."
      rest: "Smear dead timber with honey and offer a lease; the swarm moves and the body drops. The jars belong to a hermit, Nuño, whose prophecies depend on them. He gives up two if the party first shares a spoonful each with him. The thing arrives, asking for a room, while the visions are at their height."
    - trade: a button seller
      crime: leaving an inn without paying
      where: The newest of a row of collapsed shacks
      where-wild: A new shack by the track, beside several fallen ones
      sign: "A line of beetles marches past, and one is carrying a gold tooth."
      rumor: "Ramiro has one lodger, in a shed, and he’s dripping with rings. I could swear I’ve seen them before."
      truth: "It now pays its rent scrupulously, in gold, which its beetles fetch from the graves. Ramiro Elphinstone lets it one cheap shack after another, as it eats them, and asks no questions."
      plea: "Margot Innes of [town] offers 60 gp. She has seen Ramiro wearing the ring in which her mother was buried. The grave is undisturbed, except for a row of tiny holes."
      rest: "The swarm moves for good, and the body drops, if it is offered dead timber smeared with honey, and a lease. It says so if asked, but refuses charity, so the lease must name a rent that beetles can pay without robbing anybody, such as a thimble of sawdust a week. Ramiro comes to bid against the party, and promises it a mansion. Ask him in its hearing whether it may have his own spare room. He refuses, and it swarms over him and everyone near."
    - trade: a pilgrim
      crime: sleeping in a lord’s tomb
      where: Outside the grandest tomb in the burial ground
      where-wild: A lord’s tomb beside the pilgrims’ track
      sign: "A pilgrim’s staff lies crumbling, and someone knocks, waits, and knocks again."
      rumor: "I was away the night that pilgrim came knocking. We all were. Ask anybody."
      truth: "The pilgrim had knocked at every door that night, and every household had said no. The thing leaves its haunt by night to try the same doors in the same order."
      plea: "Brice Navarro’s door is next but one. He offers 80 gp, collected from all [town], and claims that he was away that night. Everybody claims that."
      rest: "It says that it will move into dead timber smeared with honey, with a lease, but only after one household has sincerely asked it in for the night. The beetles will eat that house to the ground. Old Ishbel is willing, and has nothing else in the world. Get the neighbors to pledge her a new one in writing, or run up a hut and become a household yourselves."
    - trade: an archivist
      crime: letting worms eat a duke’s pedigree
      where: The record loft over the store
      where-wild: A ruined record house beside the track
      sign: "Shreds of parchment drift about, and the humming sounds like “heirs and assigns forever.”"
      rumor: "The beetles ate every deed we had. But one recited my boundaries to me, and got them right."
      truth: "The archivist knew that the pedigree was forged. The swarm has since eaten every deed in the district, and remembers them all."
      plea: "Léonie Balfour will lose her farm to a cousin, Artal, at a hearing in [town] tomorrow. She offers 130 gp to bring the thing as her witness, and then be rid of it."
      rest: "It can recite the deed that gives Léonie the farm, and will in return for dead timber smeared with honey, and a lease. Once it moves in, the body drops and the voice is gone, so the order matters. At the hearing it will ask the magistrate for a room, and swarm if she says no. Artal has honey too, and will try to house it first."
    - trade: a woodcarver
      crime: carving a saint who is laughing
      where: The woodcarver’s yard, among the offcuts
      where-wild: A woodcarver’s hut beside the track
      sign: "Beetles have bored a post into the likeness of a laughing face."
      rumor: "That smell is Father Reid. He’s been smoked twice this week, and all for the sake of a statue."
      truth: "The swarm has the carver’s eye, and wants to live in the carver’s masterpiece. That is the ten-foot oak saint in the burial ground."
      plea: "Father Gonzalo Reid offers 120 gp to keep it from the statue. He has refused it twice, and is smoked daily like a herring to drive out the beetles. All [town] can smell him."
      rest: "It asks for dead oak smeared with honey, and a lease. The statue would do, and would be dust in two weeks. It will accept a plain beam from the store if that is carved into something it admires. The carver’s pupil, Fleur, could do it, but has sworn off carving. She relents if she is taken to hear it, for it still hums the carver’s working tune. The party must choose her subject. The thing likes anything funny, and swarms at anything solemn."
    - trade: a spy
      crime: listening at a general’s tent
      where: Under the eaves of the inn, listening
      where-wild: The rotted command tent of an old camp
      sign: "The humming breaks into several voices, all discussing private matters."
      rumor: "Corentin knew what I said to my wife at supper. Excuse my scratching."
      truth: "The spy was guilty, and so are the beetles. The thing repeats in its sleep whatever is said near a tenanted person."
      plea: "Corentin Ayala offers 150 gp in [town] to have it brought to him unharmed, for study. He has lately grown rich, and five neighbors who scratch constantly turn pale at his name. He is blackmailing them with what he overhears."
      rest: "It begs for dead timber smeared with honey, and a lease. Given those, the swarm moves and the body drops. Corentin spoils each attempt by setting hens on the beetles. Anyone tenanted can feed him false news, such as a treasure far away. One victim, Muriel Tait, has honey, and gives it if the party burns his notebook unread."
    - trade: a stretcher bearer
      crime: carrying plague victims across a cordon
      where: Halfway between the inn and the burial ground
      where-wild: An old plague cordon across the track
      sign: "Two different notes are humming, and the footprints keep changing their mind."
      rumor: "It asked for two single rooms, and then had a quarrel with itself about the view."
      truth: "The swarm is now two swarms, with two queens, and the thing argues with itself. The old queen wants quiet. The young queen wants to be near the inn."
      plea: "Seoras Villalba works at that inn, in [town], and was asked in passing for two single rooms. He said that he would check, and has been hiding in the cellar since. He offers 95 gp."
      rest: "Each swarm offers to quit the body for its own dead timber, smeared with honey, and a lease. Both must sign at the same moment, a mile apart, or the one left behind counts itself refused. The body can be carried in two pieces. The store can spare one pot of honey, and each queen will ask whether she got more. Each must be told yes. A horn carries far enough to time the signing."
