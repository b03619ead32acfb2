format: 1
quarrels:
  - realm: The Debatable Downs
    title: The War to Lose
    teaser: Their heirs have at last gone to war over it, and both armies have orders to lose.
    rumor: Eleven battles, and both armies ran from every one. Ask Marshal Quatremain why he’s so keen to lose.
    names: [Big Gundreth, Ensign Piers Lovibond, Maud Ferrant, Dand Hipple]
    told: The neighboring kingdoms of Ostrevant and Brede have each sworn for a century that these hills belong to the other. They have sent armies to settle it. The first army to have its banner taken is beaten, and the victor must keep the Downs. So far, each army has run away from eleven battles, all at [field].
    truth: A giantess, Big Gundreth, wrestles whoever owns the Downs, at [spot]. She threw both kings, and will call on their heirs unless an owner or a champion comes to her soon. Both leaders know it, and where she lives. Neither has seen that a stranger who took both banners would be the victor. Both banners have been parted from their armies, and no soldier will accept so much as a parcel from the enemy, though he might from a stranger.
    factions:
      - name: The Army of Ostrevant
        charge: fleur-de-lis
        leader: "Marshal Foulques Quatremain: is retreating in circles around [town], in excellent order."
        wants: Defeat. Its king, who would have to wrestle, is nine years old.
        offers: 500 gp for getting Ostrevant’s banner into the hands of any soldier of Brede.
        crossed: Twelve soldiers surrender to the party, and must be fed, at 6 gp a day, for a week.
        met: Six pikemen (AC 6 [13], HD 1, hp 5, pike d6, Mv 90, Ml 4) are asking the way to the nearest ambush.
      - name: The Host of Brede
        charge: bugle horn
        leader: "Captain Richmal Tenbrink: has run as far as [seat], where she leaves her sword on tables, and it keeps being returned."
        wants: Defeat. Its queen is with child.
        offers: 500 gp for getting Brede’s banner into the hands of any soldier of Ostrevant.
        crossed: It tells Gundreth that the party called her dainty. Her throws do them double damage.
        met: Five lancers (AC 5 [14], HD 1, hp 5, lance d6, Mv 180, Ml 4) lie by the road, pretending to be dead.
    trail: Two Banners and a Knee
    steps:
      - "Ostrevant’s banner: Ensign Piers Lovibond, the one officer who wants to win, has run off with it. He and six friends (AC 6 [13], HD 1, hp 5, sword d8, Mv 120, Ml 9) guard it near [landmark]. He yields it to anyone who beats him at a footrace (best of three Dexterity checks), or fairly in arms."
      - "Brede’s banner: Maud Ferrant sits under it at [field], among empty tents and dropped pikes, waiting to be captured. She has sworn to yield only to an enemy, and sleeps on the pole. The party must declare war on Brede, with a reason, and strike her one blow. She falls down gratefully."
      - "The knee: Dand Hipple, an old wrestler, camps a mile from [other landmark]. He once lasted a minute with Gundreth. A day’s sparring with him (d6 damage) teaches that she is ticklish behind the left knee."
    signs:
      Ostrevant’s banner: Seven soldiers stand nearby around a banner, looking fiercely about.
      The knee: An old man with a flattened ear is camped nearby, doing knee bends.
    places:
      field: {name: Runaway Field, drawing: camp, lies: near}
    spot:
      name: Gundreth’s Ring
      drawing: stones
      look: Great stones stand around a ring of trodden turf. The tallest has a dent in it, the shape of a man in a crown.
      closer: Gundreth (AC 4 [15], HD 8, hp 38, slap 2d8, Mv 120, Ml 10) harms nobody outside a bout. She takes on a whole party at once, if it claims the Downs by bringing both banners, or comes as champion for the victor. Each round, all make Strength checks, and she throws out one who fails (d6 damage). Five successes in a round floor her, or two if a third person is tickling her knee. Losers may try again next day. Her prize belt is worth 900 gp.
    weeks:
      - Each army builds a fort at [field], and abandons it to the other. Robbers move into both.
      - The armies have eaten the country bare, and food costs double.
      - Gundreth oils her arms, and asks a shepherd the way to both capitals.
    endings:
      - "A glorious defeat: Trick a soldier into taking the other side’s banner, in a parcel or as a blanket (a reaction roll of 7 or more, one try a soldier). The loser pays its 500 gp and goes home. The victor garrisons the Downs, and offers 300 gp for a champion who can floor Gundreth."
      - "Champions of the Downs: Bring both banners to Gundreth, and floor her. She gives up the belt, and each army pays 250 gp and leaves. The party owns the Downs, which yield no rent, and owes her a bout every year."
      - "A draw: Gundreth walks to both capitals, and breaks a gate at each. The armies dare not go home, and turn bandit."

  - realm: The Barrow Ridings
    title: The Recount
    teaser: They missed one mound, and the king inside it has demanded that the course be ridden again.
    rumor: There’s a dead king wants to race us for our farms, and Hild Stobbart can’t find a soul to ride.
    names: [King Uthrec, Jennet Raistrick, Old Noll Sugdale]
    told: The first settlers won this land in a horse race from barrow to barrow, and then plowed those barrows flat. Now dead riders are seen circling [farm], where the biggest barrow stood. Their king says that he was cheated, and will race any living rider for the whole country.
    truth: He was cheated, for the settlers hid a fresh horse halfway. King Uthrec waits in the last of those barrows, at [spot], which both leaders can point out. A rider must first qualify by showing him a token from each of three lost mounds, and needs a living horse. What the king chiefly wants is to hear the cheat admitted. The farmers’ riders are all too frightened to try.
    factions:
      - name: The Plow League
        charge: garb
        leader: "Hild Stobbart: buys horses in [town], and has fallen off most of them."
        wants: The race won by any means. Four hundred families farm that land.
        offers: The loan of a racing mare, Tansy, who gives +2 to her rider’s checks, and 750 gp for a win.
        crossed: Stobbart swaps the party’s best animal for a painted nag, which lies down on 2 in 6 whenever it is hurried.
        met: Six plowmen (AC 8 [11], HD 1, hp 4, goad d6, Mv 120, Ml 6) are digging a pit to trip dead horses.
      - name: The Unhoused Dead
        charge: horseshoe
        leader: "Eochar Horseboy: stands in [seat] after dark, with a plowshare lodged in his ribs."
        wants: The wrong owned, and their graves back. They have lain in the rain for centuries.
        offers: A gold bridle ring (100 gp) for each token found, since the dead may not touch the tokens themselves.
        crossed: Hooves circle the party’s camp for three nights. Each sleeper must save or regain no hit points or spells.
        met: Four dead riders (AC 7 [12], HD 1, hp 5, spear d6, Mv 180, Ml 12) are sorting a furrow for each other’s bones.
    trail: The Three Lost Mounds
    steps:
      - "The spur: The first mound is now a slight hump in Jennet Raistrick’s bean field, at [farm], ringed with hoofprints. A day’s digging finds a bronze spur, and ruins the field for a year. She has two mastiffs (AC 7 [12], HD 2, hp 8, bite d6, Mv 150, Ml 8), and calls them off for 60 gp."
      - "The bit: A grave robber hid the second mound’s bronze bit in [room] of [ruin]. It champs, and a turn’s listening finds it. A horse that wears it does not fear the dead, and wins the first lap of the race without a check."
      - "The whip: Old Noll Sugdale keeps the third mound’s whip, in a hut in sight of [landmark]. His ancestor held the hidden horse. He trades the whip for a promise to carry his apology to the king (“We hid a horse, and you were the better rider”), and warns that dead horses cannot cross salt."
    signs:
      The bit: There is a faint clinking here, like a horse champing at its bit.
      The whip: An old man sits outside a hut nearby, oiling a very old whip.
    places:
      farm: {name: Beanhowe Farm, drawing: farm, lies: near}
    spot:
      name: Uthrec’s Barrow
      drawing: tomb
      look: A green mound with a stone doorway. A ring of hoofprints runs around it, burned into the grass.
      closer: Uthrec (AC 3 [16], HD 6, hp 28, sword d10, Mv 240, Ml 12) fights only if attacked. Shown the tokens, he races one rider, once, four laps around the mound. Each lap takes a Dexterity check, and three successes win. A failure is a fall (d6 damage), but the rider may remount. Salt on the course stops him for a lap, which counts as a success, but he notices on 2 in 6, and claims the race. His stake is a gold saddle, worth 900 gp.
    weeks:
      - The dead peg out their old mounds in the middle of the fields, starting at [farm].
      - Plow horses will not leave their stalls. Bread doubles in price.
      - Uthrec rides the course alone, to the sound of bronze horns.
    endings:
      - "Won: Beat Uthrec. He hands over the saddle, Stobbart pays 750 gp, and the dead crumble into the fields for good."
      - "Three mounds: Bring the tokens and Sugdale’s apology, and ask for terms before racing. Uthrec settles for three new mounds, and gives the saddle. Stobbart grudgingly lends diggers, for a week. Dead riders guard the roads by night thereafter."
      - "A walkover: If nobody rides, or the rider loses, the mounds rise again overnight. A third of the plowland is gone, and its families take to the roads."

  - realm: The Woolsack Marches
    title: The Knitted Army
    teaser: Nobody asked what her captor wanted with so much wool, until the first knitted soldier was seen.
    rumor: They caught a soldier on the tops, and he was knitted. My wife says she never saw a neater heel.
    names: [Mother Purl, Ailie Scaife, Tibby Oxenhope]
    told: Long ago the witch Mother Purl took every fleece in the country as a queen’s ransom. This year, soldiers made of gray wool have been seen drilling on the moor at [top]. One was caught, and it was very well made.
    truth: The witch spent two centuries knitting five hundred soldiers, in her mill at [spot]. She has died with their captain one row short. A few finished scouts wander loose, trailing yarn. Whoever knits the captain’s last row commands them all, and if the captain is unraveled, so are they. Neither faction has found the mill, since frightened people always cut the yarn.
    factions:
      - name: The Fleece Creditors
        charge: wheel
        leader: "Barnaby Ackrill: carries around [town] the receipt for his ancestor’s eleven sacks."
        wants: The army unraveled, and the wool returned to the farms that gave it.
        offers: 20 gp for each soldier unraveled on the road, and thick coats for everyone.
        crossed: It seizes every woolen thing that the party wears, toward the debt. Armor chafes (−1 to hit) until they find a tailor.
        met: Five shearers (AC 8 [11], HD 1, hp 4, shears d4, Mv 120, Ml 7) are winding up a leg, which is still kicking.
      - name: The March Mothers
        charge: rose
        leader: "Grizel Ainslie: lives in [seat], and has lost three sons on border watch."
        wants: The army finished and set on the border, at [post], so that no child need serve again.
        offers: Beds in any farmhouse, and nursing that heals 3 hit points a night.
        crossed: She writes to the party’s mothers. Each character must save or send home a tenth of their coin, out of shame.
        met: Four boy sentries (AC 7 [12], HD 1, hp 3, spear d6, Mv 120, Ml 5) are marching to the border, with packed lunches.
    trail: Yarn, Needle and Pattern
    steps:
      - "The yarn: Three wool scouts (AC 8 [11], HD 2*, hp 9, smother d6, Mv 120, Ml 12) have cornered a shepherd, Ailie Scaife, on the cairn at [top], a windy summit. Blunt weapons do not hurt them. She has found that they spare anyone who holds knitting. Their yarn runs all the way to [spot]. If it is burned, more scouts come next night."
      - "The needle: The witch’s jackdaw dropped one of her silver needles (150 gp) at [post], a drafty border tower. Four boy sentries toast cheese on it, and will trade it for one night’s sleep while the party stands their watch. A hit with the needle unravels any wool soldier but the captain."
      - "The pattern: Tibby Oxenhope, once the witch’s apprentice, lives near [landmark], sworn never to tell the way. Her knitted shadow is fraying. If it is darned (a Dexterity check, one try a night), she teaches the last row (knit two, purl one, and bite the yarn), and tells of a loose end at the captain’s left heel."
    signs:
      The pattern: A woman sits nearby, and her shadow is coming undone at the hem.
    places:
      top: {name: Drill Top, drawing: cairn, lies: near}
      post: {name: Boys’ Watch, drawing: tower, lies: edge}
    spot:
      name: The Spinning Mill
      drawing: mill
      look: A stone windmill with ragged sails. Gray yarn runs from its door in all directions.
      closer: The army lies folded in the cellar. Six guards, like the scouts, attack anyone on the stair who is not holding knitting. The witch sits dead at the top, with one needle, 600 gp under her chair, and the captain (AC 7 [12], HD 4, hp 20, smother 2d6, Mv 120, Ml 12) across her knees. It attacks if handled without both needles. The last row takes a turn, both needles and Tibby’s lesson. Anyone who knows of the loose end can seize it with a hit, and unravel the captain by running for three rounds.
    weeks:
      - The scouts begin shearing flocks by night, looking for more yarn.
      - A scout carries off a knitter from [town]. She does not know the last row, and is sent back.
      - The captain tears itself off the needle, with the top of its head open.
    endings:
      - "Wound up: Unravel the captain. Ackrill pays 800 gp, and every farm gets its wool. The boys stay on the border."
      - "Cast off: Finish the captain, and order it to obey Ainslie. She pays 600 gp, and the sentries come home. The army will not leave the Marches for anyone, and shrinks a little with each rain."
      - "Dropped stitches: The unfinished captain leads the army out with no orders. It strips every sheep, bed and back in the country."

  - realm: The Lordship of Scaur
    title: The Siege of the Stump
    teaser: They did it on purpose, and the one pillar still standing is under siege.
    rumor: Sir Aldous loses every acre the day one rock falls down. He’s got people living on top of it.
    names: [Alwick Ironside, Kit Pellow, Dame Orla, Big Jossy]
    told: The first lord’s brothers took the good land, around [grange], and left him a cliff, the Scaur. The brothers swore to keep their shares only while it stands. His heirs have been quarrying it for nine generations, since all the land is theirs when it falls. One pillar remains, and the brothers’ descendants have put a garrison on top.
    truth: The pillar is at [spot], as either leader will say. Picks would drop it on the diggers, so the quarrymen who besiege it need blasting powder. They want the garrison down first, alive. The garrison is starving, but its friends cannot get past the pickets, who know their faces. Those friends have bought a dwarf-made chain which, bound around the foot, would make the pillar proof against everything. Neither powder nor chain has arrived, and each side watches the other too closely to fetch them.
    factions:
      - name: The Quarry Kin
        charge: mallet
        leader: "Isbet Delver: is the first lord’s heir, and sells doorsteps in [seat] to pay for the siege."
        wants: The pillar down, and the good land shared among sixty families with dust in their lungs.
        offers: 5 gp a day each, and the loan of a sapper who finds any stone trap on 4 in 6.
        crossed: Boulders are rolled at the party, once on each of its next three journeys. One member must save or take d8 damage.
        met: Six quarrymen (AC 7 [12], HD 1, hp 5, hammer d6, Mv 90, Ml 8) are searching a baker’s cart, and coughing.
      - name: The Elder Cousins
        charge: tower
        leader: "Sir Aldous Fatacre: dines with his bankers in [town], and is a better landlord than he looks."
        wants: The garrison fed and the pillar bound. His tenants fear new masters who have never farmed.
        offers: A pony each, and 150 gp for getting a week’s food to the top.
        crossed: He posts a reward of 50 gp a head. Each night in a settlement, on 2 in 6, his riders come to collect.
        met: Four riders (AC 5 [14], HD 1, hp 6, sword d8, Mv 180, Ml 7) are practicing throwing hams upward.
    trail: The Sinews of a Siege
    steps:
      - "The powder: Delver’s carter, hard pressed, hid his keg among the cider at [grange], a sleek farm where four riders are quartered. The keg has a chalk cross. The cellarer sells any keg for 5 gp, but likes to look inside first, with a candle. No other blasting powder is for sale, and fire sets it off (4d6 to all within 20 feet)."
      - "The chain: The smith Alwick Ironside is stuck near [landmark], with Fatacre’s great chain on a wagon. The quarrymen have taken his oxen. Four beasts can haul it, at half speed. He would as soon sell it for scrap, for 200 gp."
      - "The deserter: Kit Pellow slid down from the garrison, and hides near [other landmark]. For a pardon from Fatacre, or 30 gp, he tells of a crack that can be climbed unseen. He adds that its commander, Dame Orla, would give up if anyone let her do it with honor."
    signs:
      The chain: A smith sits nearby on a wagonload of chain, with no oxen.
      The deserter: A very thin soldier with skinned palms ducks out of sight nearby.
    places:
      grange: {name: Fatacre Grange, drawing: farm, lies: beside}
    spot:
      name: The Stump
      drawing: spire
      look: One finger of rock stands in a grassy quarry a mile wide. Picks have bitten deep into its foot.
      closer: Twelve quarrymen picket the foot, under Big Jossy (AC 7 [12], HD 3, hp 15, sledge d10, Mv 90, Ml 9). They let peddlers by, and at night only two are awake. Threatened with the keg, they scatter for an hour. On top, Dame Orla (AC 4 [15], HD 3, hp 11, crossbow d6, Mv 90, Ml 10) and five unarmed servants drop stones (d8) on any climber they see. She brings them down if her blood is drawn in a duel, or if shown that the Kin hold the chain. Fitting the chain takes six noisy turns. Blasting bares a vein of silver, of which the party’s share is 600 gp.
    weeks:
      - The garrison eats its boots. Fatacre’s riders burn the sheds at [spot].
      - The Kin drive off the herds from [grange], and a herdsman is killed.
      - Jossy stops waiting for powder, and sets his men to the foot with picks.
    endings:
      - "The Scaur falls: Get the garrison down, and fire the keg. Delver pays 650 gp. The Cousins keep the oath, and the farms change hands."
      - "The Scaur stands: Get the chain past the pickets, and fit it. Fatacre pays 1,200 gp. The Kin give up, and half of them take to robbery."
      - "Blood on the stone: The pillar falls on Jossy, with the garrison still on top. Nobody gives up an acre, and the feud is fought with knives."

  - realm: The Seven Grievances
    title: The King Will Hear You
    teaser: The grant holds only until a king sits through the list, and the new one is very deaf.
    rumor: If that king sits through our complaints, he gets the country back. And they’ve sent a deaf one.
    names: [King Baldwin, Elspeth Roar, Sir Hamon Gaudry]
    told: The hills went free because a lowland king could not bear to hear their seven complaints, which begin with the great pothole at [hole]. If any king sits through them all, he has the country back, and must put them right. Deaf King Baldwin of Ennismark has come to try, with a cushion.
    truth: A bard wrote the list, and it raises boils on any king who takes in its words, which a deaf one will not without his ear trumpet. Baldwin waits at his ancestor’s door, at [spot], as both leaders know. If nobody comes to read the list, he wins and owes nothing. Only the bard’s own copy counts, and it has been stolen. Its words scorch the throat of anyone but a trained scold.
    factions:
      - name: The Complainants
        charge: bell
        leader: "Morag Threepwood: finds fault with [town] from morning to night."
        wants: The king driven from his chair, and the hills left free to grumble.
        offers: 120 gp apiece for the list, a scold and the trumpet, counted out with remarks.
        crossed: It adds the party to the list, in verse. Each must save or have boils, and 2 less Charisma, for a week.
        met: Five crofters (AC 8 [11], HD 1, hp 4, flail d6, Mv 120, Ml 8) are standing in a pothole, describing it.
      - name: The Friends of Redress
        charge: crown
        leader: "Doctor Anselm Pruett: sets bones in [seat], most of them broken on the roads."
        wants: The list heard out. The king would then owe the hills roads, wells, judges and four things more.
        offers: Free doctoring (d6 hit points, once a day), and 200 gp for the king’s ear trumpet, to keep it from him.
        crossed: He declares the party infectious. No inn admits them for a week.
        met: Four royal surveyors (AC 7 [12], HD 1, hp 4, staff d6, Mv 120, Ml 6) are pegging out a very fine road.
    trail: List, Voice and Ear
    steps:
      - "The list: The king’s chamberlain had it stolen. It is in the thief’s boot, stuck in the middle of [hole], a pothole forty feet wide. Waders save or sink to the neck, and must be roped out. The seven complaints are roads, wells, judges, wolves, tolls, weights and the king’s face. A reader need only name each, and grumble about it in any words."
      - "The voice: Elspeth Roar, the last trained scold, lives near [landmark], and has made a vow of kindness. She will come and read if anyone can make her lose her temper, without touching her. She cannot bear to hear any ballad misquoted, as her neighbors know."
      - "The ear: The king’s silver ear trumpet (150 gp) was sent away by the chamberlain. Sir Hamon Gaudry (AC 3 [16], HD 3, hp 14, sword d8, Mv 90, Ml 9) guards it, in sight of [other landmark]. He is very bored, and will stake it against 100 gp, on one throw of a die."
    signs:
      The voice: A woman nearby is being kind to a hen, through clenched teeth.
      The ear: A knight sits yawning nearby, playing dice against himself.
    places:
      hole: {name: First Grievance, drawing: pool, lies: near}
    spot:
      name: The King’s Door
      drawing: gate
      look: A gate stands in a scrap of castle wall, with one great nail in it. Before it sits an old man, smiling.
      closer: Baldwin (AC 9 [10], HD 2, hp 8, stick d4, Mv 60, Ml 8) has ten guards (AC 5 [14], HD 1, hp 5, halberd d10, Mv 90, Ml 8), who stop weapons but not petitioners. He is too polite not to use his trumpet, if it is handed to him. He checks morale at each complaint that reaches him, by the trumpet or by mime (a Charisma check). Elspeth’s reading lowers his morale to 6. Any other reader must save at each complaint, or be hoarse for a day, and someone else must go on. If his morale fails, he runs, without his jeweled cushion (500 gp).
    weeks:
      - The king’s men mend a mile of road at [town], as a sample. It is much admired.
      - Complainants dig the mile up again, and there is a riot.
      - A herald calls three times for a reader.
    endings:
      - "Unheard: Make the king run. Threepwood pays 550 gp, and says that it was slowly done. The hills are free for another reign."
      - "Redressed: Read him the whole list while he cannot take it in. Pruett pays 900 gp, and the king gives the cushion. In a year travel here is a third faster, and there is a hearth tax."
      - "No complaints: Nobody reads, so the king takes the hills and owes them nothing. His tax collectors come by the old roads, in a bad temper."

  - realm: The Hollow Uplands
    title: Sole to Sole
    teaser: The echo was other oxen, walking upside down on the far side of the turf, and their owners have turned raider.
    rumor: The men who took Hedderwick’s cows wore lead boots, and had the gall to say that we started it.
    names: [Sib Tranmer, Ib, Gaffer Umpleby, Jabez Crool]
    told: The ground here echoes in places, and the first settlers feared to dig in it. This year somebody, somewhere, sank a well too deep. Since then, cattle have been stolen nightly from [fold] and its neighbors by pale raiders in lead boots, who say that we began it.
    truth: The Undersiders farm the underside of the thinnest hills, and what is down to us is up to them. The well, at [spot], came out in the bed of their only pond, and is bleeding it dry. Its digger hid it, and sells the water. The Undersiders cannot swim down to plug it, and do not know where it opens on our side. They raid through trapdoors in the turf, which cannot be found from above.
    factions:
      - name: The Hot Trod
        charge: arrow
        leader: "Ranulf Hedderwick: has lost forty cows, and is raising a posse, or trod, in [town]."
        wants: The herds back, and the well kept. Dry farms have lived on its water all year.
        offers: 5 gp for each cow brought home, and a hound that tracks on 4 in 6.
        crossed: It calls the party out to ride, as border law allows. Each must lose a day chasing nothing, or forfeit a cow (20 gp).
        met: Six riders (AC 7 [12], HD 1, hp 5, lance d6, Mv 180, Ml 8) are stabbing a molehill.
      - name: The Undersiders
        charge: crescent
        leader: "Envoy Ommu Nethersole: stays in [seat], and sleeps on the underside of a table."
        wants: The well stopped. They hold a hundred cows until it is.
        offers: A flask of their milk for each helper. The drinker falls gently upward for a turn, which is best done indoors.
        crossed: They thump the ground under the party’s feet. For a week it surprises nobody outdoors.
        met: Five raiders (AC 7 [12], HD 1, hp 4, goad d6, Mv 60, Ml 8) are leading off a cow. Any of them who loses his boots falls into the sky.
    trail: Tracing the Water
    steps:
      - "The carter: Sib Tranmer sells water near [landmark], and is the only outsider who knows where the well is. She has sworn not to tell. She can be trailed by her drips, or will break her oath for a new living, such as 100 gp."
      - "The child: Nethersole’s son Ib lost his boots raiding [fold], a walled pasture, and flies over it like a kite, on a cow’s tether. Three herdsmen mean to cut him loose, unless paid 30 gp or shamed (a Charisma check). Hauled in, he must be weighted. Ib knows that the cows are penned by the pond, and his people will give one favor, or 200 gp, for him."
      - "The dowser: Gaffer Umpleby sits in the stocks of a farm near [other landmark], for finding no water. His fine is 50 gp. He knows of an honest spring that would serve the dry farms, and needs only a pick and three days’ work."
    signs:
      The carter: A woman is selling water nearby, from a cart that drips.
      The dowser: At a farm nearby, an old man sits in the stocks with a forked twig.
    places:
      fold: {name: Hedderwick Fold, drawing: farm, lies: near}
    spot:
      name: Through Well
      drawing: well
      look: A new stone well, with a bucket on a long pole. The water in it bulges, and has lily roots on top.
      closer: The digger, Jabez Crool (AC 7 [12], HD 3, hp 13, pick d8, Mv 120, Ml 8), guards it with four sons (AC 8 [11], HD 1, hp 5, spade d6, Mv 120, Ml 7), and keeps 550 gp in the bucket. He fights anyone who does more than buy. A roped diver comes out, after thirty feet, in the pond on the other side, hanging over a dark sky. Four raiders there mind the cows, which are tethered to the ground, and can be hauled through at five a turn. Pushing in the wellhead takes six turns, and stops the shaft forever.
    weeks:
      - The raiders take another fifty cows. Milk is not to be had in [town].
      - The Trod pours smoke down the rabbit holes at [fold]. Every turnip in the country is pulled under.
      - The pond is mud. Sawing is heard beneath the fields.
    endings:
      - "The herds raided back: Haul the cows through, or ask for them as the favor owed for Ib, and leave the well open. Hedderwick pays 400 gp besides his price per cow. The Undersiders move away, and the ground stops echoing."
      - "The well stopped: Push it in. Nethersole sends the cows back by the trapdoors, with 800 gp in opals. The dry farms fail, unless Umpleby’s spring is open, in which case Hedderwick pays per cow too."
      - "Turned over: The Undersiders saw around the best pasture in the Uplands and flip it, with three farms on it."

  - realm: The Crooked Ridings
    title: The Earl’s Long Ride
    teaser: The horse knew what it was doing, for Death was following, and has not caught up yet.
    rumor: Sister Perpetua has thirty in her beds who can’t seem to die. So why is she buying crowbars?
    names: [Earl Maurice, Avice Kettlewick, Col Dinsdale, Fidelity]
    told: A dying earl’s horse laid out these bounds, in loops and zigzags. The few families who live along them grow very old, and are very slow to die of age or sickness. Some nuns have begun moving the boundary stones into straight lines, and have got as far as [stone].
    truth: The horse still carries Earl Maurice around the bounds, faster than any natural beast, and Death must follow by every bend. It will call on nobody along the way until it has him, and is years behind with them. Elsewhere people die as usual. The bounds are a groove worn by hooves, which passes both [town] and [seat]. Three great loops keep Death back, each marked by a stone. Uprooting a stone cuts off its loop, and bedding it in mortar makes it fast; either takes a day. If two loops are cut off, Death catches the earl at [spot], where the horse drinks each dusk. Both leaders know all this, but their followers are too frail or too busy to travel far.
    factions:
      - name: The Bedside Sisters
        charge: chalice
        leader: "Sister Perpetua Lowndes: nurses thirty people in [town] who should have died years ago."
        wants: The bounds straightened, and Death on time.
        offers: 150 gp for each loop cut, and poppy syrup (three doses; save or sleep for an hour).
        crossed: They leave a groaning patient on a litter at the party’s door. Abandoning him costs 2 on reaction rolls for a month.
        met: Three nuns (AC 9 [10], HD 1, hp 4, crowbar d6, Mv 120, Ml 9) are levering up a small boundary stone.
      - name: The Hundred Club
        charge: acorn
        leader: "Gammer Tholl: is a hundred and nineteen, and dances weekly in [seat]."
        wants: Every bend kept, and a fresh horse for the earl. Sick children on the bounds often have time to get well.
        offers: A young horse for the earl, a great-grandson as a porter, and 125 gp a loop made fast.
        crossed: It tells Death the party’s names. For a week they save at a penalty of 2 against poison.
        met: Five ancients (AC 9 [10], HD 2, hp 6, crutch d4, Mv 60, Ml 11) are sitting on a boundary stone, with their dinners.
    trail: The Three Great Loops
    steps:
      - "The widow’s loop: Its stone stands near [landmark]. Avice Kettlewick begs the party to leave it. Her fevered daughter will mend if Death is kept off for a week from this visit."
      - "The bull’s loop: At [stone], the groove doubles back around a pillar in a pasture. This is the scratching post of a bull (AC 7 [12], HD 4, hp 18, gore 2d4, Mv 150, Ml 9), who has three nuns up a tree. He follows any cow. The herd boy, Col Dinsdale, has heard the earl ask to be let down, and thinks that the earl’s mare only needs telling that she has done enough."
      - "The lost loop: Its stone is the size of a loaf. A Club member carried it into [room] of [ruin], to make Death go in and out, and left it there under his hat, which is white with frost. Bringing it out cuts the loop, and mortaring it in place makes it fast."
    signs:
      The widow’s loop: A woman keeps watch by a boundary stone nearby, with a sick child.
      The lost loop: A hat lies here on top of something, and it is white with frost.
    places:
      stone: {name: Hairpin Stone, drawing: obelisk, lies: near}
    spot:
      name: The Horse’s Halt
      drawing: pool
      look: A reedy pool under one tree. Two sets of hoofprints come down to it, and the second is full of ice.
      closer: At dusk comes the gray mare Fidelity (AC 6 [13], HD 4, hp 18, hooves 2d6, Mv 240, Ml 12), with the earl tied on. She fights anyone who touches the ropes, unless first told kindly that she has done enough. He wants to stop, but will ride on if told of a child, such as Avice’s, whom his ride is saving. His chain of office (800 gp) goes to whoever settles the matter. Death comes three turns behind, less one for each loop cut, and the mare drinks for one turn and a half. Death cannot be fought, and takes only the earl.
    weeks:
      - The mare goes lame. A cold rider is seen at [stone], gaining.
      - The Sisters’ patients in [town] begin calling out in chorus, each dusk.
      - The mare falls twice in one day, and gets up.
    endings:
      - "Overtaken: Cut two loops, or untie the earl. Death thanks the party, and does its rounds gently. Lowndes pays 500 gp. Avice’s daughter lives if she has had her week."
      - "A fresh horse: Make two loops fast, persuade the earl, and move him to a new mount. Tholl pays 600 gp. Anyone slain in the Ridings lingers a day, and magic can heal them in that time."
      - "All the arrears: The mare drops dead, and Death, in a fury, takes all the old and sick along the bounds in one night."

  - realm: The Barrow Shires
    title: The Last Honest Mound
    teaser: They overlooked the smallest, and a murder is going to be tried on it.
    rumor: Theda Morland has a shepherd in chains for her son’s death, and he’s to be tried on top of a grave.
    names: [Aske Morland, Davy, Tadkin, Josse Marrable, Blind Ketterin Oule]
    told: Quarrels here were once heard on grave mounds, where the dead pulled liars under. Young Aske Morland has been found stabbed at [pens], and his kin hold a shepherd of the Veitch clan, Davy, for it. To stave off a feud, both houses have agreed to a trial on the last such mound, if anyone can find it and bring the witnesses.
    truth: Aske fell on his own knife while stealing Veitch sheep, on his mother’s orders. A boy who held his pony heard the order. Davy’s aunt found Aske alive, and left him to bleed, and a peddler saw her do it. Davy is innocent, but the feud will come unless somebody confesses. The mound is at [spot], which neither leader knows. Each leader wants only some of the truth told, so neither can be trusted to fetch the witnesses.
    factions:
      - name: The Morlands
        charge: sword
        leader: "Theda Morland: keeps Davy chained in [town], and has not slept since the burial."
        wants: To know who let her son die, without its being said why he was there.
        offers: 200 gp for bringing the peddler to the mound, and 100 gp for keeping the boy away.
        crossed: She hangs Aske’s shirt at the party’s door. Each Morland met thereafter attacks on a reaction of 7 or less.
        met: Five cousins (AC 7 [12], HD 1, hp 5, spear d6, Mv 120, Ml 8) are measuring a tree for Davy.
      - name: The Veitches
        charge: fir tree
        leader: "Bethoc Yarrowby: is Davy’s aunt, and heads the clan. She has withdrawn to [seat], and washes her hands often."
        wants: Davy freed, and the death called an accident.
        offers: 200 gp for bringing the boy to the mound, and 100 gp if the peddler never gets there.
        crossed: Her shepherds give false directions. For a week the party is lost on 3 in 6 each day off the road.
        met: Four shepherds (AC 8 [11], HD 1, hp 4, sling d4, Mv 120, Ml 7) are rehearsing the same story.
    trail: Three Witnesses
    steps:
      - "The boy: Tadkin, who held Aske’s pony, is living among the ewes at [pens], a lonely sheepfold with a stained wall. Five Morland cousins are there to fetch him, and must be fought or sent the wrong way. Tadkin heard Theda give the order, and saw Aske fall. He fibs when frightened, and will lie on the mound unless someone who has been kind to him holds his hand."
      - "The peddler: Josse Marrable saw Bethoc stand over Aske for an hour. Four Veitch shepherds keep him drunk in a tent near [landmark], until it has all blown over. He will testify if he is promised an escort out of the Shires."
      - "The judge: Blind Ketterin Oule, last of the mound judges, lives near [other landmark]. She alone knows the way to [spot], and must be carried. She was fetched to lay out the body, and can swear that the knife was Aske’s. She warns that a lie taken back in time is forgiven."
    signs:
      The peddler: Drunken singing comes from a tent nearby, with four shepherds outside.
      The judge: A blind old woman sits nearby, in the rags of a judge’s gown.
    places:
      pens: {name: Veitch Pens, drawing: farm}
    spot:
      name: Sooth Low
      drawing: tomb
      look: A steep green mound, with a stone door ajar. Hats lie about on top, each in a slight hollow.
      closer: Both leaders come when sent for, with ten kin each, and Davy. Anyone may question anyone on top. Each lie sinks the speaker, first to the knees, then to the chest, then wholly. Taking it back raises them. Theda says “I never sent him,” and Bethoc says “I found him dead.” Each repeats her lie until sunk to the chest, and then confesses only if the witness against her has spoken. Otherwise she says no more, and nothing is proved. Whoever goes under can be fetched out by the door, within a turn, from six dead jurors (AC 7 [12], HD 2, hp 9, grip d6, Mv 60, Ml 12). The purses of old liars lie inside, with 600 gp.
    weeks:
      - The barn at [pens] burns, and a Morland flock is driven over a crag.
      - Both houses hire spears, and travelers are asked which side they are on.
      - Theda has a gallows built in [town].
    endings:
      - "Half the truth: Bring one leader to confess, and spare the other, who pays 850 gp. Davy goes free. The shamed house leaves the Shires, swearing to return."
      - "The whole truth: Bring both to confess. Their heirs take over, make peace, and pay 400 gp each. Lawsuits come to the mound again, and there are far fewer of them."
      - "No trial: Unless a leader confesses, Davy is hanged, and the feud kills thirty in its first year."

  - realm: The Seven Feuds
    title: The Eighth Family
    teaser: Every killing among them since has been the work of the outlaw Gallowglaws, whom nobody has ever caught.
    rumor: Corrie Blenkinsop wears the black feather they found on her father. Now she’s drilling sixty men.
    names: [Hob Straker, Minna, Fitch Dauncey, Yevan]
    told: The seven founding families nearly wiped each other out, and have kept the peace ever since. They have a common enemy in the Gallowglaws, who leave a black feather on each victim. All the victims lie at [yard]. Now smoke has been seen from the outlaws’ lost house, and the families are mustering.
    truth: There are no Gallowglaws. The sextons, who dig the graves, invented them, and put a feather on anyone of the seven who is murdered, so that nobody takes revenge. They even built a house, at [spot]. Twenty homeless strangers have moved in, and taken the name over the door. The hunter who saw the smoke was lost in fog, so only the sextons and the strangers know the way. The latest feather was for the father of the Muster’s leader. Her own lieutenant, Hob Straker, stabbed him over a debt.
    factions:
      - name: The Muster of Seven
        charge: axe
        leader: "Corrie Blenkinsop: drills volunteers in [town], and wears the feather found on her father."
        wants: Her father’s killer, and an end to the Gallowglaws.
        offers: 300 gp for the way to the house, and mail for one scout.
        crossed: She names the party as Gallowglaws. Bowmen shoot at them from cover once a day (two arrows, d6 each), until she takes it back.
        met: Seven volunteers (AC 7 [12], HD 1, hp 4, bill d8, Mv 120, Ml 7), one from each family, are sharing a loaf.
      - name: The Sextons’ Fellowship
        charge: bell
        leader: "Obed Delfmold: digs graves in [seat], and keeps a great many black hens."
        wants: The strangers saved, and the story too. He tells the truth, and the way, to anyone who swears silence.
        offers: 200 gp in advance. His own people are too old to go, and are being watched.
        crossed: Gravestones with the party’s names appear along its road. Each hireling checks morale daily for a week, or goes home.
        met: Two sextons (AC 9 [10], HD 1, hp 4, spade d6, Mv 90, Ml 6) are stooping over a dead drover, with a feather.
    trail: Behind the Feather
    steps:
      - "The register: A sexton buried the true record with Corrie’s father at [yard], a walled graveyard. Two volunteers guard the grave, and must be lured off for six turns of digging. The book names ninety killers from all seven families, and the last page says only, “Hob Straker stabbed Blenkinsop, for a debt.” Threatened with it in private, Straker frees his prisoner and backs any story."
      - "The prisoner: Straker (AC 5 [14], HD 3, hp 14, sword d8, Mv 120, Ml 8) and four volunteers hold one of the strangers, a girl named Minna, near [landmark]. She cheerfully says that she is a Gallowglaw, and will lead any friend to [spot]. Straker means to hang her unquestioned, since he needs the outlaws to stay guilty."
      - "The players: Fitch Dauncey’s troupe is stranded near [other landmark]. For 80 gp it will come and act eight dying outlaws, with bladders of blood. Its wagon has room for twenty under the scenery."
    signs:
      The prisoner: Five armed men nearby are readying a noose for a cheerful girl.
      The players: Actors sit by a stranded wagon nearby, and one is practicing dying.
    places:
      yard: {name: Feather Kirkyard, drawing: chapel, lies: near}
    spot:
      name: Gallowglaw House
      drawing: house
      look: A grim stone house with half a roof. Skulls line the sill, and baby linen is drying on them.
      closer: The skulls are carved turnips, baked hard. The strangers’ headman, Yevan (AC 8 [11], HD 2, hp 9, ax d6, Mv 120, Ml 9), has noticed that nobody bothers a Gallowglaw, and will not leave without 200 gp or the sight of the Muster. A dead sexton’s savings, 500 gp, are under the hearth. The Muster’s scouts trail the party, and Corrie arrives a day behind it with sixty volunteers. She will parley for one turn, with Straker beside her. He bolts if the register is opened.
    weeks:
      - Straker hangs Minna, unless she has been freed. Strangers are stopped on every road.
      - Delfmold’s hens are noticed, and he is beaten, but says nothing.
      - The Muster’s scouts find the house.
    endings:
      - "A famous victory: Get the strangers away, and have the players stage a last stand. Let one outlaw be seen to escape, to take future blame. An empty house fools Corrie only on 2 in 6. Delfmold pays 600 gp, and the peace holds. Straker goes unpunished."
      - "The true account: Show Corrie the register. She spares the house, hangs Straker, and pays 700 gp. If she sees more than the last page, all seven feuds begin again."
      - "The last Gallowglaw: The Muster burns the house with everyone in it. The next murder has nobody to be blamed on."

  - realm: The Tup’s Inheritance
    title: First Through the Door
    teaser: The title has passed among beasts by the same rule ever since, and its present holder, a wolf, is dying.
    rumor: Nan Thwaitely’s been running that ram at my door all week. She says it’s because the wolf is dying.
    names: [Graymalk, Doctor Quob, Sim Askrigg, Mistress Velvet, Tusker Hugh]
    told: A king left everything to the first who entered his death chamber, and that was a ram. People took back the land, but the lordship of the beasts went down from ram to ram, each the first in at the last one’s deathbed, until a wolf came in early. He has been a fair lord for twelve years. Now he has left his den at [den], and crept off to die.
    truth: Whoever first enters the room where the holder lies dying is the heir, and the common beasts of the hills obey that heir, though monsters do not. The holder and his officers can talk. The wolf, Graymalk, has shut himself in a keep at [spot] to think, and has told neither faction where. His physician, porter and champion are sworn to help neither, but may talk to outsiders, even hired ones.
    factions:
      - name: The Flockmasters
        charge: trefoil
        leader: "Nan Thwaitely: walks a young ram named Bishop around [town], practicing doorways."
        wants: A sheep in the title again. The wolf’s tax is one lamb in twenty.
        offers: The loan of Bishop (AC 7 [12], HD 2, hp 10, butt d6, Mv 150, Ml 10), and 200 gp for expenses.
        crossed: Flocks block every lane ahead of the party, which travels at half speed for three days.
        met: Five shepherds (AC 8 [11], HD 1, hp 4, crook d4, Mv 120, Ml 7) are following a trail of gray hairs the wrong way.
      - name: The Wild Estate
        charge: crescent
        leader: "Chancellor Reddlebrush: is a vixen, and receives callers behind a woodpile in [seat]."
        wants: The wolf’s daughter, Sleet, to follow him. No wolf has touched a child in his time.
        offers: Sleet’s company (AC 7 [12], HD 2, hp 11, bite d6, Mv 180, Ml 8), and a fresh hare every morning.
        crossed: Mice get into the party’s packs, and spoil all its food and bowstrings, once.
        met: Four wolves (AC 7 [12], HD 2, hp 8, bite d6, Mv 180, Ml 8) are counting a flock, and take exactly one.
    trail: The Officers of the Household
    steps:
      - "The physician: Doctor Quob, a raven, has been caught in a gamekeeper’s cage near [landmark]. The keeper, Sim Askrigg, wants 50 gp for a talking bird. Quob knows that his patient is at [spot], and that the wolf would die happy for a taste of cheese."
      - "The porter: Mistress Velvet, a mole, locked the deathbed chamber, and took the key home to [den], a cave with a long line of beasts outside. She sees callers in turn. The wait is a day, unless the party settles the case ahead of it, in which two stoats claim one rabbit, who also wishes to speak. She gives the key to anyone who can say one good thing about each faction."
      - "The champion: Tusker Hugh, a boar (AC 7 [12], HD 3, hp 16, tusks d8, Mv 150, Ml 9), lies near [other landmark] with a spearhead in his side. Whoever draws it (he strikes once, from pain) is told the password, which is “Mutton.”"
    signs:
      The physician: A raven in a cage nearby is asking its keeper about his cough.
      The champion: A boar lies nearby with a wound in his side, swearing quietly.
    places:
      den: {name: Wolf’s Court, drawing: cave}
    spot:
      name: The Old King’s Lodge
      drawing: keep
      look: A broken keep, with birds of every kind sitting silent along its walls.
      closer: A bear (AC 6 [13], HD 5, hp 23, paws 2d6, Mv 120, Ml 9) holds the stair, and stands aside for the password. The rival candidate has trailed the party, with three of its shepherds or wolves, and rushes up behind. At the locked chamber door each side rolls d6, with 1 more for each helper who blocks or shoves, and 4 more for having the key. Without it the door takes three rounds to break. The higher roll is in first; roll ties again. A flea does not count. Graymalk lies on the king’s bed, and for cheese he tells of 800 gp in the mattress.
    weeks:
      - With no orders coming, foxes raid by day and the sheepdogs sulk.
      - Strange wolves cross the border, and a child is bitten in [seat].
      - A rat has been gnawing at the chamber door, and is nearly through.
    endings:
      - "The old line: Get Bishop in first. Thwaitely pays 650 gp. The wolves are banished, and the sheep go wherever they please, including gardens."
      - "The wolf’s daughter: Get Sleet in first. The vixen pays 600 gp in lost rings, and no wild beast here attacks the party again. A person who enters first gets the title, no pay, and animals with petitions at all hours."
      - "The rat: It gets in as Graymalk dies. Its first decree concerns granaries."

  - realm: The Honor of Gorse
    title: When the Gorse Fails
    teaser: The sprig was a woman’s way of saying “not yet,” and this month there is not a flower to be found.
    rumor: Find one sprig of gorse in flower, and you’ll save our beekeeper from marrying a fairy.
    names: [Sir Orfeval, Perrin Askew, Joan Tullo, Jerusha Pym]
    told: A fairy lord gave this land to a shepherdess, who promised to marry him when the gorse was out of bloom. It always blooms, and her heirs have paid him a sprig each month to prove it. This month weevils have stripped the bushes, even at [common], and he has sent out invitations.
    truth: The promise falls on her heir, Linnet Furzeleigh, who does not want him. The lord, Sir Orfeval, cannot tell one mortal from another, and would take any willing bride who wore the shepherdess’s betrothal ring, which she threw down [well]. His own groomsmen loosed the weevils, unknown to him. No fairy may court on his behalf, so they need mortal help. The wedding is at [spot], which is printed on the invitations.
    factions:
      - name: The Bride’s Party
        charge: rose
        leader: "Linnet Furzeleigh: keeps bees in [town], and is followed everywhere by fairy dressmakers."
        wants: One sprig in flower, laid on the altar. Her friends are led in circles when they search.
        offers: 300 gp of wedding presents, and three pots of honey that heal d4 each.
        crossed: Her bees follow the party for three days. Casting a spell outdoors takes a save.
        met: Five uncles (AC 8 [11], HD 1, hp 5, billhook d6, Mv 120, Ml 7) are painting a bush yellow.
      - name: The Groomsmen
        charge: chalice
        leader: "Master Tirlywhin: orders cakes in [seat], and has moss on his wedding suit."
        wants: Any wedding at all. No fairy may dance or go home until their lord is married, and it has been three hundred years.
        offers: 400 gp, in real gold, for a willing bride with the ring, and 100 gp for the last gorse buds.
        crossed: One of the party must save or wear a donkey’s ears for a month, and bray on any attempt to whisper.
        met: Six ushers (AC 6 [13], HD 1, hp 3, thorn d4, Mv 150, Ml 8) are herding weevils across the road.
    trail: Something Old, Something Gold
    steps:
      - "The bush: Gorse flowers where people kiss. At [common], among acres of gnawed stalks, one bush is in bud, where Perrin Askew and Joan Tullo used to meet. They have quarreled over a borrowed goat, and sit back to back. Either will make it up if told that the other is sorry. The bush then blooms, and six ushers come with weevils, which strip it in three rounds unless the ushers are driven off."
      - "The ring: At the bottom of [well], a dry shaft forty feet deep, a toad wears the ring (200 gp) as a belt. She has grown since, and it comes off only with honey or butter. If it is tugged dry, she spits (save or be blind for a day). Fairies who see it on a finger take the wearer for the bride, and cannot strike her."
      - "The volunteer: Jerusha Pym, a widow of seventy, gathers sticks near [landmark]. She would like a palace, and has buried worse husbands. She will come if someone finds a good home for her ill-natured donkey."
    signs:
      The volunteer: An old widow is gathering sticks nearby, and her donkey is biting her.
    places:
      common: {name: Kissing Common, drawing: tree, lies: near}
      well: {name: Jilt’s Well, drawing: well}
    spot:
      name: The Waiting Chapel
      drawing: chapel
      look: A small ruined chapel. Thousands of dry sprigs are stacked by the door, and each has been dated and kept.
      closer: Sir Orfeval (AC 2 [17], HD 6, hp 26, rapier d8, Mv 150, Ml 10) waits at the altar every night. He keeps any bargain, and will not fight in church. Twelve ushers search the guests at the door for anything yellow, but never the bride, and must check morale if iron is drawn. A sprig on the altar puts off the wedding, and he weeps pearls worth 600 gp. A bride must say truly that she is willing. He gives the same pearls to whoever gives her away.
    weeks:
      - Everyone in the country wakes holding an invitation. The bees begin to starve.
      - Fairy cooks take every egg and all the cream, and pay in leaves.
      - A coach drawn by hares comes to [town] for Linnet.
    endings:
      - "Not yet: Lay a flowering sprig on the altar. Orfeval learns of the weevils, and forbids them. Linnet pays 600 gp more, and the Groomsmen sour the party’s milk for life."
      - "Lady Jerusha: Bring her, wearing the ring. Tirlywhin pays his 400 gp, and Linnet adds 300. The fairies dance and go home, the rent ends, and gorse flowers only half the year."
      - "The unwilling bride: Linnet will not say the word, and is kept at the altar until she does. Nobody else in the country can marry meanwhile."

  - realm: The Hollow Wolds
    title: The All Clear
    teaser: Three beacons were to tell them when it was safe, and one village never saw the signal.
    rumor: They burned Emmot Skirlaugh’s barn and called her a foreign dog. She was born in that barn.
    names: [Sergeant Wulfgyth, Brother Cade, Edgyth Underwood]
    told: In the old invasions, everyone here hid underground until three beacons burned together, at [held], at [dark] and near [landmark]. The village of Nether Ansty never came up. Lately pale raiders in antique helmets have been robbing barns and burning hayricks, and calling the farmers foreign dogs.
    truth: The village is still there, two hundred strong, under [spot], and thinks that everyone above is the invader. Seventy years ago a sutler, or army grocer, named Wetwang murdered the keeper of [dark]. His family has sold the village flour ever since, with news of the war, and no other outsider knows the door. The village raids because its silver is running low. It will believe nothing but the three fires, whose glow on the clouds carries across the country.
    factions:
      - name: The Rick Watch
        charge: sun
        leader: "Emmot Skirlaugh: lost her barn to the raiders, and collects firewood in [town]."
        wants: The beacons lit and the raiders brought up. Her people dare not leave their ricks at night.
        offers: 100 gp for each beacon made ready, and a steady farmhand to light each on the night named.
        crossed: It takes the palest character for a raider, and ties that one out in the sun for a day, as a test (d4 damage).
        met: Six farmers (AC 8 [11], HD 1, hp 4, pitchfork d6, Mv 120, Ml 6) are besieging a badger’s hole.
      - name: The Sutlers
        charge: tun
        leader: "Gervase Wetwang: deals in flour and candles in [seat], and is ashamed of his grandfather."
        wants: The raids stopped, and the village left below. He says, truly, that measles would kill one in four.
        offers: The way to the door, and 300 gp, to anyone who will fetch the old king’s badge and pose as his envoy.
        crossed: His carriers soak a beacon, which takes two days to dry.
        met: Four carriers (AC 7 [12], HD 1, hp 5, staff d6, Mv 120, Ml 7) are making up a battle, beside a cart of flour.
    trail: The Three Beacons
    steps:
      - "The held beacon: At [held], an iron basket tops a cairn on a bare hill. Sergeant Wulfgyth and five raiders (AC 6 [13], HD 1, hp 4, spear d6, Mv 120, Ml 9) guard it against false signals. Daylight gives them a penalty of 2 to hit. If beaten, or shown the king’s badge, they go home to [spot], and can be followed."
      - "The hermit’s beacon: Brother Cade has roofed it over, near [landmark], and lives inside. He moves out for a new hut (three days’ work, or 60 gp). He is an herbalist, and can brew enough physic to bring a village through measles. Told so, Wetwang lets the beacons be."
      - "The unlit beacon: The tower at [dark] has had its stair sawn away, and the climb takes a Dexterity check (fall for 2d6). On top, the keeper’s bones lie in a flour sack, with a knife marked “Wetwang.” The keeper’s pouch holds the salts that turn a fire green, as this one must be, and the old king’s badge."
    signs:
      The hermit’s beacon: An old beacon nearby has been given a roof, and smells of herbs.
    places:
      held: {name: Sentry Beacon, drawing: cairn, lies: beside}
      dark: {name: Dark Beacon, drawing: tower}
    spot:
      name: Nether Ansty
      drawing: mine
      look: A timbered hole in a crag, with a cart outside. A very old sign says that nobody is here.
      closer: A sentry watches the skyline through a crack. Twenty raiders hold the tunnel, with a deadfall (save or take 2d6), but pass anyone who brings flour or the badge. The reeve, Edgyth Underwood (AC 5 [14], HD 3, hp 13, ax d8, Mv 90, Ml 10), obeys the badge in everything except coming up. On seeing the fires she weeps, and asks who won, and when. If told the truth (her own side, seventy years ago), she wants Wetwang hanged. She gives the war chest, 800 gp, to whoever ends the fighting.
    weeks:
      - Raiders reach [town], burn a barn, and leave a demand that the invader go home.
      - The Watch catches a raider of fourteen, and talks of hanging him.
      - Wetwang stops the flour, hoping to quiet them. They sharpen everything.
    endings:
      - "Daylight: Light all three beacons on one night, with [dark] green. The village comes up, and Skirlaugh pays 400 gp. Without Cade’s physic, fifty of them die within the year."
      - "A truce: Show the badge, and order the raids ended. Wetwang pays 500 gp more, and sells his flour at cost thereafter. The children below go on drawing the sun from hearsay."
      - "The great offensive: The starving village marches on [town]. Eighty die, all of them on the same side."

  - realm: The Reivers’ Portion
    title: The Great Lifting
    teaser: Neither wanted it because a better thief lived here already, and he has now gone too far.
    rumor: Somebody’s stolen Black Meg’s own bull. She can’t decide whether to hang him or shake his hand.
    names: [Long Tam Nimmock, Widow Eliot, Sandy Halfhanged, Dickon Sweetmilk]
    told: Two neighboring kingdoms gave this land to their reivers, or cattle thieves, and something has stolen one cow in ten from them ever since. They took it as a compliment. Now it has taken the bulls of both the chief families, the last from [byre]. They have sworn that whichever steals the herd back shall lead the other.
    truth: The thief is Long Tam Nimmock, a troll, who keeps three hundred head behind a waterfall at [spot]. He walks them there backward, in boots, and nobody living has tracked him beyond [gap]. He is too old to regenerate, and took the bulls in the hope that someone would at last come and rob him properly.
    factions:
      - name: The Riding Charltouns
        charge: mullet
        leader: "Black Meg Charltoun: holds court in [town], on somebody else’s chair."
        wants: The herd and the headship, and then a raid on both kingdoms, to feed a hungry country.
        offers: A hill pony each, which never slips, and 3 gp a head for the herd.
        crossed: Her nephews tether a stolen cow in the party’s camp, and tell the owner, who comes at dawn with six reivers.
        met: Six reivers (AC 6 [13], HD 1, hp 5, lance d6, Mv 180, Ml 8) are stealing a cow that they stole last week.
      - name: The Reformed Nixsons
        charge: garb
        leader: "Honest Jock Nixson: is trying to learn dairying in [seat]."
        wants: The herd and the headship, and then an end to thieving. This is positively his last raid.
        offers: Two cattle dogs that can drive any number, and 3 gp a head for the herd.
        crossed: He backslides, and has the party’s heaviest purse lifted at the next market, on 4 in 6.
        met: Five reivers (AC 6 [13], HD 1, hp 5, sword d6, Mv 180, Ml 7) are returning a goose, with bad grace.
    trail: Planning the Raid
    steps:
      - "The bait: Widow Eliot keeps the finest heifer in the country, near [landmark], and lends her against a pledge of 100 gp. If she is left out, Tam comes for her within three nights. A leaking bag of meal, tied under her, lays a trail to [spot]."
      - "The horn: Sandy Halfhanged, the only man who ever found the herd, is laid out at [byre], a stone barn full of mourning thieves. Asking for the horn in his coffin is an insult, but stealing it (a Dexterity check) is a tribute. The horn is Tam’s, and the herd follows it at a run. Inside is scratched, “Counts them at dawn. Sleeps till noon. Mind the geese.”"
      - "The road home: The only track fit for a herd runs under a rock arch at [gap]. Eight riders of whichever family the party is not serving wait there, under Dickon Sweetmilk (AC 5 [14], HD 2, hp 10, lance d6, Mv 180, Ml 8). He can be fought, bought for 150 gp, or drawn off by a false rumor. Otherwise he takes half the herd."
    signs:
      The bait: A widow is brushing a very fine heifer nearby, and looking about her.
    places:
      gap: {name: Lifters’ Gap, drawing: arch, lies: beside}
      byre: {name: Charltoun Byre, drawing: farm, lies: near}
    spot:
      name: Tam’s Curtain
      drawing: falls
      look: A waterfall pours over a round crag. It smells strongly of cow.
      closer: Behind it is a hidden pasture. Tam (AC 4 [15], HD 7, hp 32, club 2d6, Mv 150, Ml 9) sleeps across the way in, from dawn to noon, and cattle step over him from habit. Twelve geese wake him unless they are fed. Without the horn or dogs, the herd takes six turns to move, and he wakes on 1 in 6 each turn. Once awake he gives chase, and catches any herd that is not running to the horn, but by the custom of the trade he stops at a mile. If he is robbed without a blow struck, he sends the thieves his gold nose ring (600 gp), with his respects.
    weeks:
      - Each family accuses the other of hiding the bulls, and [byre] loses its roof.
      - Tam, disappointed, starts on the horses. Mounts cost triple.
      - Both families ride over the border, to steal bulls from the kingdoms.
    endings:
      - "Meg’s moonlight: Drive the herd to [town]. She pays by the head, and leads both families. Beef is cheap here, and the party is wanted in two kingdoms."
      - "Jock’s dairy: Drive it to [seat]. He pays by the head, and the roads grow safe. Tam retires, and advises him on locks."
      - "Fire and sword: The two kingdoms, both robbed in one night, send an army together. It burns every third farm."

  - realm: The Up-and-Down
    title: The Salt Roads
    teaser: Their sacks always leaked, and since the leaking stopped, something very large has been eating the orchards.
    rumor: My cousin lost a whole orchard in a night, and got slime for it. Zillah Saltonby blames barrels.
    names: [Prue Codling, Tobit Maltby, Lew Hardisty]
    told: These hills were named by the salt packmen, whose paths wander absurdly. This year a company began carrying salt in tight barrels, by a straight road. Since then whole orchards have vanished overnight, and left only a shining slime. The latest to suffer is [orchard].
    truth: The old name was the Garden of the Horned God, and the god is a snail as big as a barn. The packmen’s spilled salt kept it penned in its temple, at [spot]. They have forgotten the place, and kept only the custom. Their paths ringed the temple from miles away, and rain has now washed them clean. The god visits three feeding grounds, and is home by dawn, for it moves like the wind when nobody is looking, and then leaves no track. Watched, it crawls. It is awake all year, and in winter eats bark and stalks. Whatever is sown in its slime yields tenfold, in any season.
    factions:
      - name: The Packmen’s Lodge
        charge: escallop
        leader: "Zillah Saltonby: sits in [town] among forty idle ponies."
        wants: The beast penned, and the old paths in use. Her people cannot afford the salt.
        offers: Six ponies with empty, leaky panniers, and 200 gp for tracking the beast home.
        crossed: Her packmen pour brine on the party’s armor. Metal suits rust, and protect 1 worse until a day is spent scouring.
        met: Five packmen (AC 8 [11], HD 1, hp 5, staff d6, Mv 120, Ml 7) are boring holes in somebody’s barrels.
      - name: The Prize Growers
        charge: sun
        leader: "Ebenezer Gowthorpe: exhibits in [seat] a leek nine feet long."
        wants: The god led over the barren tops, to make farmland of them.
        offers: 200 gp down, and a cartload of lettuce.
        crossed: They smear the party’s gear with slime. For a week, a natural 1 in combat leaves a weapon stuck to its owner’s sleeve for d4 rounds.
        met: Four gardeners (AC 8 [11], HD 1, hp 4, hoe d6, Mv 120, Ml 9) are rolling a pea along the road.
    trail: Three Feeding Grounds
    steps:
      - "The orchard: At [orchard], Prue Codling has one row of pear trees left among the glistening stumps. The god comes for it on the night that the party does. Torches or salt turn it back. It then crawls straight toward [spot], and the party can take the line and walk ahead."
      - "The hop garden: Near [landmark], the brewer Tobit Maltby is glued to the roof of his shed, above six of its young (AC 4 [15], HD 2, hp 8, rasp d6, Mv 30, Ml 12). He has seen that they and the god will follow beer anywhere. He gives his rescuers three barrels."
      - "The cabbage field: It lies a mile from [seat], where the company’s driver, Lew Hardisty, has abandoned his wagon in the slime. A day’s digging frees it. He will sell its ton of salt for 150 gp, or give it to anyone who will tell his masters that he fought bravely."
    signs:
      The hop garden: Some way off, a man is shouting for help from the roof of a shed.
      The cabbage field: A carter, slimed to the waist, is asking everyone for a spade.
    places:
      orchard: {name: Codling Orchard, drawing: tree, lies: near}
    spot:
      name: The Horned God’s House
      drawing: temple
      look: A temple with half its columns down. Every stone gleams as if varnished, and the grass is waist high.
      closer: The god (AC 2 [17], HD 8, hp 40, rasp 3d6, Mv 30, Ml 10) sleeps here by day, and never attacks anything that is not green or hurting it. Anyone can outwalk it. A thrown sack of salt does it 2d6 damage. Laying a ring around the temple takes nearly a ton and six turns, while eight of its young attack, unless drawn off with beer or kept back with a spare sack. A rider on its shell can steer it with beer on a pole, after a climb (Dexterity check, or fall for 2d6). Old offerings are glazed to the floor, and 650 gp can be chipped loose.
    weeks:
      - It eats the thatch off the barn at [orchard]. Cider doubles in price.
      - Its young are found in gardens all over the country.
      - It lays four hundred eggs, and sets off for [town].
    endings:
      - "Penned: Ring the temple with salt while the god is in it. Saltonby pays 600 gp, by subscription. The packmen walk again, and salt is dear."
      - "Put to the plow: Steer it to the tops (any empty hex of hills) with Maltby’s beer, which takes three days. Its young follow. Gowthorpe pays 800 gp, and his growers brew for it ever after. The packmen become carters of vegetables."
      - "The Garden again: The eggs hatch. Nothing green is safe outside a ring of salt, and the old name comes back into use."

  - realm: The Lordship of Cairns
    title: The Company Comes Home
    teaser: The men who never claimed their stones have been walking home ever since, and they have just arrived.
    rumor: Nine times Hannah Throughstone’s built that wall, and nine times dead soldiers have had it down.
    names: [Eppie Gartside, Amos Keld, Captain Raoul Daubeny]
    told: Soldiers here once left a stone on a heap, to take back when they returned. The unclaimed stones were built into walls. Now a company three centuries dead has come home, and goes along the walls by night, pulling them down, each man feeling for his own. They keep coming back to [wall].
    truth: A man who lifts his own stone from the heap can rest. Nearly all have found theirs, and carried them back to the old place, at [spot], where their ensign will lead anyone. But they swore to go together, and three stones are missing, kept from the dead by holy things. Their captain sold them into the ambush that killed them, and does not want his found. With it he hid a blank marching order, which the company must obey, whatever a living hand fills in.
    factions:
      - name: The Wallers’ Guild
        charge: mallet
        leader: "Hannah Throughstone: works out of [town], and has rebuilt the same wall nine times."
        wants: The dead gone by the quickest way, which is to send them to another war. She has heard of the blank order. Strayed flocks are starving.
        offers: 50 gp a week each, and two flasks of holy water.
        crossed: The party wakes to find its camp walled in, eight feet high, with the animals outside. It loses half a day.
        met: Five wallers (AC 8 [11], HD 1, hp 5, hammer d6, Mv 120, Ml 7) are sitting up with a lantern, beside a gap.
      - name: The Late Company
        charge: sword
        leader: "Ensign Elfric Averay: waits in [seat], at the place where his mother used to live."
        wants: The last three stones. He can feel where each one lies.
        offers: Back pay of 150 gp, in black silver, for each.
        crossed: It enlists one of the party, who must save each night for a week or march d6 miles while asleep.
        met: Six dead pikemen (AC 6 [13], HD 1, hp 5, pike d6, Mv 90, Ml 12) are passing stones from hand to hand, and shaking their heads.
    trail: The Last Three Stones
    steps:
      - "The drummer’s: At [wall], a mile of tumbled stones ends at a gate and a cottage, where the dead gather nightly. The drummer’s stone is in the cottage’s blessed hearth. Eppie Gartside will not have her chimney pulled down for less than 80 gp, unless she is brought to the door to see the drummer, who is eleven."
      - "The sergeant’s: It marks a child’s grave in holy ground, near [landmark]. The father, Amos Keld, gives it up for a better one, cut by the party’s own hands in a day. The sergeant, who waits outside, then confides that he saw the captain take the enemy’s gold."
      - "The captain’s: Captain Raoul Daubeny paid a thief to hide it in [room] of [ruin], in a bag of church dust. The bag is warm, and a turn’s search finds it. The blank marching order is wrapped around the stone."
    signs:
      The sergeant’s: A man tends a small grave nearby, and old boot prints circle its fence.
      The captain’s: One patch of air here is warm, and smells like a dusty church.
    places:
      wall: {name: Gartside Wall, drawing: gate, lies: near}
    spot:
      name: The Muster Heap
      drawing: cairn
      look: A tall, neat cairn, newly piled from mossy stones. The grass around it is trodden flat, in ranks.
      closer: Two hundred dead parade here at midnight, however far they have strayed. Daubeny (AC 3 [16], HD 5*, hp 23, sword d8, Mv 90, Ml 12) can be hurt only by silver or magic. He fears what waits for him, and cuts at anyone who brings his stone to the heap. If he is called a traitor aloud, the men hold his arms. They then ask the party whether he should be forgiven. If he is, he takes his stone quietly, and leaves the traitor’s fee, a gold collar worth 700 gp. If not, they force it into his hand, and the collar is found in his ashes, worth half.
    weeks:
      - Ten miles of wall are down, and nobody knows whose sheep are whose.
      - The dead start on barns around [seat]. A farmer who strikes one is killed.
      - Daubeny tells his men that the living have hidden the stones in their houses.
    endings:
      - "Dismissed: Put all three stones on the heap, and see that Daubeny lifts his. Each man takes his own and lies down. Averay leaves the pay chest, 500 gp, and the wallers have work for years."
      - "Marching orders: Write a far country on the order. The sergeant must read it at the heap, to the drum, and neither he nor the drummer will serve until his stone is back. The company shoulders its pikes, and Throughstone pays 1,000 gp. It will be home again in a century."
      - "The sack: The company takes [town] apart, piece by piece, over nine nights."

  - realm: The Bracken Throne
    title: The Green Hostage
    teaser: That frond was a hostage, and since somebody threw it out, the bracken has been advancing a mile a week.
    rumor: Gawen Mowbrick went to bed on a farm and woke in a thicket. That fern’s coming on a mile a week.
    names: [Thirza Coppock, Old Tod Furrage]
    told: The first queen hid in the bracken, and was crowned on it. Her line has ended, and last year the old throne was sold and its cushion emptied. Ever since, fern has been swallowing pastures overnight, and now it has begun on farms, the first being [farm].
    truth: The crown slipped off her head and touched the fern, which has thought itself queen ever since. The human queens kept the peace by holding its firstborn frond hostage, in the throne’s cushion. The old root lies under an oak at [spot], wearing the crown. It believes that its child has been murdered. The thickets open only for that frond or for a friend. Anyone else must cut a way in, which takes three days, with d4 of its walking fern men to fight each day. While it wears the crown, the fern is green in every season. It fills that hex, and sends runners under the turf to come up far away.
    factions:
      - name: The Scythe Levy
        charge: axe
        leader: "Gawen Mowbrick: sharpens blades in [town], for his farm is fern to the roof."
        wants: The root found, and the crown taken off it.
        offers: Scythes that do double damage to plants, and 200 gp for the way to the root.
        crossed: It lights its fires upwind of the party, which for three days can see and shoot only 30 feet outdoors.
        met: Six mowers (AC 8 [11], HD 1, hp 5, scythe d8, Mv 120, Ml 7) are cutting a road that closes behind them.
      - name: The Fern Folk
        charge: trefoil
        leader: "Nobody Hethering: is a runaway bondwoman, and can be met in [seat] by those who look twice."
        wants: Peace, with the fern still queen. It hides three hundred fugitives, as it once hid the first queen.
        offers: A pinch of fern seed each, which makes the eater invisible for a turn. She knows where the root is, but has sworn not to tell.
        crossed: An unseen outlaw walks with the party for a week. Whoever first charges or flees in a fight must save or be tripped.
        met: Four outlaws (AC 7 [12], HD 1, hp 4, bow d6, Mv 120, Ml 7) are carrying a farmer’s children out of a smothered house.
    trail: Behind the Green Lines
    steps:
      - "The hostage: A ragman packed a teapot with the cushion’s stuffing, and sold it to Mowbrick. The pot is on the dresser at [farm], where only the chimney shows above the fern. Cutting in takes three turns, and each turn the cutter saves or sleeps for an hour. Fire would destroy the frond, which is in the spout. It is too dry for the fern to recognize, but uncurls in water. Once revived it leans toward [spot], and the fern parts for it."
      - "The siege: Bracken has surrounded Thirza Coppock’s farm, near [landmark]. Four fern men (AC 8 [11], HD 2, hp 8, lash d6, Mv 90, Ml 12) are pulling at the shutters. Her pigs have kept a ring clear, for fern men flee from swine. She lends her rescuers a sow."
      - "The herald: Old Tod Furrage, near [other landmark], has slept in bracken so long that he speaks its language, rustle. He knows the way to the root, and the fern lets his friends pass. He will come and interpret if Mowbrick, whose lamb he once stole, is paid 40 gp."
    signs:
      The siege: Pigs are squealing at a farm nearby, which is up to its eaves in fern.
      The herald: An old man with fern in his beard sits nearby, making rustling noises.
    places:
      farm: {name: Mowbrick’s Farm, drawing: farm, lies: near}
    spot:
      name: The Crowning Oak
      drawing: tree
      look: One oak stands in a round clearing. For miles about, every frond of bracken is bowing toward it.
      closer: The root (AC 5 [14], HD 6*, hp 27, two lashes d6, Mv 0, Ml 12) lies coiled in the hollow trunk, and reaches twenty feet. Anyone whom it hits must save or sleep for a turn. Six fern men attend it. It lies still while it is holding its child, or being spoken to in rustle, and the crown (900 gp) can then be snatched with a Dexterity check. Through Tod, it agrees to go back to its old borders for the frond, and gives the crown’s great ruby (500 gp) as its pledge.
    weeks:
      - Bracken closes the lesser roads, and travel off the highway takes twice as long.
      - The Levy fires the fern around [seat], and eleven of the Fern Folk die.
      - Fronds come up between people’s feet in [town].
    endings:
      - "Deposed: Take the crown. The fern is only fern, and Mowbrick pays 600 gp. The fugitives have nowhere to hide, and their masters soon hear of it."
      - "Two realms: Return the frond, and make terms through Tod. Hethering pays 750 gp, from sources unnamed. The farms are given back, and anyone who reaches the bracken is free."
      - "The green reign: Half the pasture in the country is lost, and shepherds must kneel to pass through the rest."

  - realm: The Drovers’ March
    title: The Army of Cows
    teaser: They held it by a bluff, which the enemy has believed ever since, and now he is sending a man to count.
    rumor: There’s a foreign colonel come to count our army, and Ewart Stottlaw hasn’t slept since.
    names: [Colonel von Ebrach, Liesl Amsel, Pate, Margrave Lothar]
    told: When the king’s army ran, drovers held this border against the Margraves of Osterlitz. It is said abroad that ten thousand horned warriors still guard it. The new Margrave has doubts, and has sent an inspector, under a flag of truce, to see their posts at [camp], [beacon] and [seat].
    truth: The warriors were cattle, with torches on their horns. The inspector, Colonel von Ebrach, is shortsighted and too vain to say so. He waits in [town] for an escort, such as the party, to show him the posts. He then goes on to a bridge at [spot], which both leaders know, and his master’s vanguard meets him there at dusk. The truce lets the vanguard come that far, by way of [beacon], but to cross is war. Each post that goes badly gives him a doubt, and each doubt makes an invasion likelier.
    factions:
      - name: The Drovers’ Company
        charge: bugle horn
        leader: "Ewart Stottlaw: is head drover, and sits in [town] sewing helmets for bullocks."
        wants: The bluff kept up, and nobody killed. He needs officers who look as if they had seen a fight.
        offers: Splendid uniforms, and 150 gp for each post that passes.
        crossed: He finds the colonel another escort. The party must bluff its way into each post, with a Charisma check.
        met: Four drovers (AC 8 [11], HD 1, hp 5, goad d6, Mv 120, Ml 8) are teaching sixty cows to wheel left.
      - name: The Sons of the Runaways
        charge: tower
        leader: "Major Honoria Fleetfoot: drills eighty descendants of the army that ran, in [seat], and has heard all the jokes."
        wants: The inspector shown weakness, so that the vanguard walks into her ambush. A bluff cannot last forever.
        offers: A crossbow each, and 150 gp for each doubt planted.
        crossed: The major (AC 5 [14], HD 3, hp 14, saber d8, Mv 120, Ml 12) challenges one of the party to a duel. Refusing lowers hirelings’ morale by 2.
        met: Six volunteers (AC 6 [13], HD 1, hp 4, crossbow d6, Mv 90, Ml 11) are practicing standing still.
    trail: The Tour of Inspection
    steps:
      - "The camp: At [camp], five hundred cattle stand in rows among empty tents, to pass for a regiment by night. The colonel’s sharp-eyed clerk, Liesl Amsel, walks off to look closer. Unless she is distracted, or paid 100 gp, or promised a farm here, the colonel has a doubt."
      - "The beacon: The colonel asks to see the alarm raised at [beacon], a watchtower manned by scarecrows. Three more fires should answer within the hour, from places a mile apart, and there is only one boy, Pate, to light them. Each fire takes one runner, who needs a Constitution check, or a horse. A missing fire is a doubt."
      - "The general: The colonel expects to dine in [seat] with the Horned General. Somebody must wear the bull’s head, and answer three questions: “What are your men paid? Why do they buy so much hay? Where are their latrines?” If any answer contradicts another, or anyone laughs, he has a doubt."
    signs:
      The general: A general’s coat and a hollow bull’s head have been hung out to air.
    places:
      camp: {name: Horn Camp, drawing: camp, lies: near}
      beacon: {name: Border Beacon, drawing: tower, lies: edge}
    spot:
      name: Bellow Bridge
      drawing: bridge
      look: A crumbling bridge with a tower, over a dry valley. Every footstep on it echoes like twenty.
      closer: Margrave Lothar (AC 2 [17], HD 4, hp 20, sword d8, Mv 90, Ml 8) brings a hundred men. Both factions are in hiding. The drovers run a herd under the arches, which sounds like an army, and he checks morale. His score is 1 higher for each doubt, or 2 lower if there are none, and a good trick moves it 1 either way. If he passes, he crosses, leading six knights (AC 3 [16], HD 1, hp 6, lance d8, Mv 120, Ml 8). Dropping the tower’s gate behind them (Strength check, one try a round) cuts off the rest, whom Fleetfoot ambushes. He yields at half his hit points. Fleeing or taken, he loses his baggage, worth 550 gp.
    weeks:
      - The colonel waits in [town] to be invited, and is sold a glass of milk by a sentry.
      - He sends home for his spectacles.
      - The spectacles arrive, and he tours the posts alone.
    endings:
      - "The legend stands: Frighten Lothar off. Stottlaw pays 500 gp. Osterlitz sends a yearly tribute, and is puzzled to be asked for hay."
      - "The name redeemed: Let him cross, and capture him. Fleetfoot pays 800 gp out of his ransom. The peace is a real one, and costs twenty of her volunteers their lives."
      - "Counted: The Margrave marches in, and his army eats the garrison."

  - realm: The Quarreling Dales
    title: The Twelfth Meeting
    teaser: That name was cut on a stone that makes it true, and the dales have been offered one chance to change it.
    rumor: This country’s to get a new name, and one of the three votes goes to whoever can catch a cheese.
    names: [Dot Sunter, Clogger Bainbrig, Una Peart, Contrary Jack]
    told: The dales could not agree on a name, so their neighbors carved one for them, and the dales have agreed about nothing since. Now the letters have nearly worn away. A new name may be cut if two of the three dales vote for it. Each dale, unable to decide, has put up its vote as a prize. Overdale meets at [brow], and Netherdale at [green]. Middledale has never agreed where to meet.
    truth: The country becomes whatever is cut on the stone at [spot], which every dalesman can find. No native has competed for the votes, because neither party can agree on whom to enter. A vote is a bronze chisel, and the stone takes no mark from fewer than two. An imp has lived in the old name, and grown fat, and will let nobody cut a new one.
    factions:
      - name: The Fat Dales Party
        charge: tun
        leader: "Ottilie Butterwick: gives dinners in [town], and remembers the last famine."
        wants: The Fat Dales. Nobody would go hungry, though the neighbors might grow covetous.
        offers: Free board everywhere, and 200 gp for each chisel.
        crossed: She sends an irresistible pie before the next contest. Each eater has a penalty of 2 on checks for a day.
        met: Five canvassers (AC 8 [11], HD 1, hp 6, ladle d4, Mv 90, Ml 6) are fighting over how to carry a banner.
      - name: The Free Dales Party
        charge: arrow
        leader: "Red Ivo Skelderby: makes speeches in [seat], and has been expelled twice by his own side."
        wants: The Free Dales. No army could ever hold them, though no tax could be raised for a road.
        offers: A trainer, who gives +1 on every check in a contest, and 200 gp for each chisel.
        crossed: Hecklers follow the party for a week, and spoil any parley on 2 in 6.
        met: Five patriots (AC 7 [12], HD 1, hp 4, cudgel d6, Mv 120, Ml 8) have split into three wings.
    trail: Three Dales, Three Contests
    steps:
      - "Overdale’s vote: It goes to whoever catches a cheese rolled from the cairn at [brow], down turf as steep as a roof. That takes three Dexterity checks running, and each failure does d4 damage. Anyone may try once. The umpire, Dot Sunter, admits that no rule forbids waiting at the bottom."
      - "Netherdale’s vote: It goes to whoever outlasts Clogger Bainbrig (AC 8 [11], HD 3, hp 15, kick d4, Mv 120, Ml 10) at shin kicking. He waits at [green], in a ring of cottages that all face away from each other. The first to take 8 damage loses. Bainbrig has iron in his socks, and forfeits if anyone asks why he clanks."
      - "Middledale’s vote: It goes to whoever finds it. The schoolmistress, Una Peart, hid it in [room] of [ruin], inside a stale and very heavy loaf. With it is her note, which says that the imp in the stone shrinks when it is agreed with."
    signs:
      Middledale’s vote: A stale loaf lies here, and not even the mice have shifted it.
    places:
      brow: {name: Overdale Brow, drawing: cairn}
      green: {name: Netherdale Green, drawing: village, lies: near}
    spot:
      name: The Naming Stone
      drawing: obelisk
      look: A tall pointed stone, with worn letters down its face. Everyone who sees it thinks that it leans a different way.
      closer: The imp, Contrary Jack (AC 4 [15], HD 6*, hp 30, claws d8, Mv 120, Ml 10), climbs out at the first chisel stroke. Each round he makes an outrageous remark (“Your mother cuts your hair”) about one of the party, who must save or spend the round arguing. Each time that someone heartily agrees with him instead, he loses a Hit Die and 5 hit points, and at none he bursts. He is stuffed with the stakes of old wagers, worth 600 gp. Cutting a name then takes an hour. There is room for one word before “Dales.”
    weeks:
      - The Q flakes off. Two brothers agree about the weather, and are frightened.
      - Both parties split, and there are riots in [town] and [seat].
      - The last letter goes. Masons from over the border are seen on the road.
    endings:
      - "Fat or Free: Bring two chisels, be rid of the imp, and cut either name. Its party pays 600 gp more, and the name comes true within the year, drawback and all."
      - "A word of their own: Cut any other name. Nobody pays for it, and it comes true in the most literal way. The dales unite at last, in disliking it."
      - "Named again: The neighbors’ masons have chisels of their own, from last time. They cut “Tributary,” and send a collector."
