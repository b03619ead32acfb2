format: 1
features:
  waterfall:
    also:
      - falls
      - cascade
      - cataract
    entries:
      - The Bride’s Stair: climb it against the water and any oath you swore washes off; a bridegroom is stuck halfway
      - Roaring Parliament: outlaw chiefs meet here because no spy can overhear; they would pay well to learn who reads lips
      - The Curtain: a troll runs a dry, honest bank behind the water, and is looking for guards who can swim
      - Widdershins Force: runs uphill for an hour at dawn, lifting boats, fish and whatever was thrown over to be rid of it
  ghost town:
    also:
      - townsite
      - abandoned village
      - ruins
      - homestead
    entries:
      - Backsoon: every table is laid and every hearth warm; stay three nights and a house has your name on it, deed and all
      - Quarantine: the plague ended sixty years ago, but nobody told the families in the cellars, who will pay in old gold for news
      - Second Prosperity: bandits play the townsfolk whenever a caravan passes, and are short of a priest and a drunk
      - Little Franchise: empty, but still sends a member to the royal council; whoever is living here on election day decides who
  covered bridge:
    also:
      - kissing bridge
      - roofed bridge
    entries:
      - The Long Dark: forty feet outside and a day’s walk within; a peddler camped halfway sells candles at a shocking price
      - Sweethearts’ Span: any two who cross together are married under local law; a penniless count loiters at one end
      - The Gullet: its rafters are ribs and its floor is damp; it swallows every tenth wagon, and the tally on the post is at nine
      - Neither Hall: belongs to neither bank, so no warrant runs here; nine fugitives live in the roof and need errands done
  lake:
    also:
      - pond
      - reservoir
      - tarn
      - loch
      - lagoon
    entries:
      - Swordwater: an arm hands out a magic sword to anyone who asks, on a week’s loan; it has come overland for late ones
      - Lookingglass Mere: reflects the shore as it will be tomorrow; the fishermen looked this morning and are selling their houses cheap
      - Old Nether Parish: the drowned village still holds a market; carry a heavy stone and you can breathe there until you haggle
      - The Wandering Acre: its one island is a turtle with a shrine on top; ((2d6x50)) gp in offerings, and it dives at the smell of smoke
  campground:
    also:
      - campsite
      - camp
      - camping
      - shelter
    entries:
      - Camp Perpetual: an army has waited here eleven years for orders, and would follow any that looked official
      - One More Hollow: safe and dry, but a head count at night comes out one high; the extra takes a watch if given supper
      - Sleepers’ Exchange: everyone camped here gets a neighbor’s dream; a spy has taken the plot beside the royal treasurer’s
      - The Warding Fire: burns green, and no monster enters its light; each guest must bring a log, and wood is scarce
  parking lot:
    also:
      - parking
      - car park
      - parking area
      - pullout
    entries:
      - The Wagon Yard: horses will go no farther; a boy minds them for 1 gp a day and rents them to highwaymen meanwhile
      - Field of Iron Beasts: rusted shells lie in painted stalls; smiths pay 20 gp a load, but one of them screams when touched
      - The Black Flat: nothing grows on this slab ruled with white lines; giants play a board game here and hire people as pieces
      - Warden’s Pound: anything left standing for an hour is chained by a small gray fiend; 5 gp frees it, or buys someone else’s
  visitor center:
    also:
      - visitor centre
      - information
      - nature center
      - museum
      - headquarters
    entries:
      - House of Good Advice: monks answer one question free and sell the correction for 50 gp
      - The Stuffed Court: one of every local monster stands mounted, labeled with its weakness; the curator pays 200 gp to fill a gap
      - The Little Country: a table model of the whole land, with live weather; the keeper naps at noon, and a thumb can dam a river
      - Guild of Guides: hires out scouts at 2 gp a day, or 10 gp for one who has ever come back; the lost property is for sale
  restroom:
    also:
      - toilet
      - bathroom
      - privy
      - outhouse
      - latrine
      - wc
    entries:
      - The Low Oracle: a voice beneath the seat knows what every noble has eaten, and who poisoned it; it wants a transfer
      - Shrine of Two Doors: go in by one and out by the other, and nobody knows you for a day, your friends included
      - The Spies’ Closet: three kingdoms leave messages behind the same loose brick; anyone might read them, or add one
      - The King’s Ease: a marble privy built for a royal visit; the attendant dubs anyone who looks regal and tips, and it is binding
  overlook:
    also:
      - viewpoint
      - vista
      - lookout
      - scenic view
      - observation point
    entries:
      - Tempter’s Ledge: a well-dressed man offers you all that you can see; the deeds are sound, but the occupants have not been told
      - The Coin-Fed Eye: a brass head shows any spot on this map for a minute per gold piece; those watched hear it ticking
      - Last Look: exiles bury a treasure here before leaving forever; one has come back and finds hers gone, and wants trackers
      - Beacon Nine: light the pyre and 200 riders come by morning; they will need to be shown an enemy
  cave:
    also:
      - cavern
      - grotto
      - rock shelter
    entries:
      - The Sleeper’s Nostril: breathes in all morning and out all afternoon; gold grows on the walls, but mining it tickles
      - Painted Larder: spear a beast in the wall paintings and a real one drops dead outside; someone has begun drawing people
      - Mother Rennet’s: a hag ages cheeses and, for a fee, heirs; a night on her shelves adds ten years
      - The Under Road: comes out at any other landmark in an hour; the bats take one lantern as their fare, halfway along
  spring:
    also:
      - hot spring
      - well
      - geyser
      - fountain
      - drinking water
    entries:
      - Candor Spring: a cupful stops all lying for an hour and keeps for three days; the local judge pays to have it fouled
      - The Common Tub: a soak heals d6 hp; wounded monsters use it too, under a truce that ends at the towel rail
      - Yesterday’s Well: drink and lose the last day, with its memories, wounds and curses; one man has been about to leave for years
      - The Punctual Duke: a geyser that spouts hourly; between times a stair shows in its throat, fifty minutes down and back
  peak:
    also:
      - summit
      - mountain
      - mount
      - mt
      - hill
      - butte
      - knob
    entries:
      - Thunder’s Anvil: a blade left on top through a storm is +1 for a month; the claim-jumpers wait just below
      - The Last Hermit: he has watched every road for forty years, but will not speak until someone carries up a proper bed
      - Roc’s Doorstep: the nest is woven from ships, cargo and all; the chick takes anyone in feathers for a sibling
      - Flagtop: the valley belongs to whoever’s banner flies here at midsummer; both barons are hiring climbers
  trailhead:
    also:
      - trail head
      - trail start
      - trail access
    entries:
      - The Book of Goers: sign it and a rescue sets out when you are three days late; the rescuers keep half of what you carry
      - Staff Heap: take a stick left by a past walker, and it tugs toward wherever that walker hid something
      - The Honest Signpost: gives the distance to each place and how many died there this year; one number goes up as you read
      - Mother’s Gate: a widow hands every party a packed lunch for her son, lost these ten years; whoever carries it meets him
  picnic area:
    also:
      - picnic
      - picnic site
      - day use area
      - pavilion
    entries:
      - The Fair Folk’s Table: a feast is always laid; each course eaten takes a week, but whatever is pocketed keeps forever
      - Basket Customs: bears inspect all baskets and take a third; they know every trail and can be bribed with jam
      - Parley Green: nobody who has eaten here can draw steel until sundown; two feuding clans want a cook who can be late
      - Ant Exchange: leave sugar on the slab and ants bring its weight in gold dust; follow them home and the offer ends
  ranger station:
    also:
      - ranger
      - warden
      - guard station
      - fire tower
      - patrol cabin
    entries:
      - Verderer’s Lodge: sells licenses to kill monsters, 10 gp a kind; the fine for an unlicensed one is its treasure
      - The Green Watch: six rangers, of whom one is a werewolf; each privately offers you 100 gp to prove it is not them
      - Post Thirteen: the warden is long dead, but her dog keeps up the patrols and will lead anyone wearing the hat
      - Smokewatch: a bear in orders preaches against fire and comes for any left burning; he lends shovels and heals burns
  boat launch:
    also:
      - boat ramp
      - landing
      - dock
      - marina
      - pier
      - canoe launch
    entries:
      - Penny Landing: the ferryman mostly takes the dead; the living ride free if they lie still, and overhear a good deal
      - The Homing Skiffs: boats rent for 1 gp and go home by themselves at dusk, whoever is or is not aboard
      - Noakes’s Folly: a prophet has built a huge ship and pays 100 gp a pair for live monsters; it has begun to drizzle
      - Otter Stairs: otters tow a boat anywhere for a fish a mile, and sell the passenger list to pirates for two
  mine:
    also:
      - quarry
      - adit
      - mine shaft
      - diggings
      - prospect
    entries:
      - The Knocking Deep: the dead shift is on strike; carry its terms to the owner and earn a tenth of the silver
      - Saint’s Marrow: the ore is one enormous holy bone; chips sell as relics for 25 gp, and the lowest gallery has struck a pulse
      - Fool’s Portion: salted with gold to cheat a buyer, by a seller who missed the real vein; the deed is going for 300 gp
      - Number Two Shaft: was dug from below, by people who are prospecting for wood and pay for it in rubies
  cemetery:
    also:
      - graveyard
      - grave
      - burial ground
      - churchyard
      - tomb
    entries:
      - The Talking Acre: the dead answer questions in return for news of their families, and take bad news badly
      - Forethought Yard: its stones bear the names of the living, with dates; the mason will recut one for 500 gp
      - Heroes’ Rest: every grave is empty; the sexton fakes deaths for 100 gp and has a book of forwarding addresses
      - The Allotments: whatever is buried here comes up tenfold in a month, slightly wrong; the gardener forbids coins and kin
  lighthouse:
    also:
      - light station
      - beacon
      - light
    entries:
      - The Darkhouse: sweeps the land with a beam of night; smugglers walk inside it, and the lens is worth 2,000 gp
      - Captive Star: the lamp is a fallen star that offers a wish for its freedom; forty ships a month steer by it
      - Wreckers’ Pride: the whole tower moves on rollers; the insurers will pay 500 gp to have it put back and nailed down
      - Keeper’s Relief: whoever takes the oil can is keeper until another takes it; the man at the door asks you to hold something
  dam:
    also:
      - weir
      - spillway
      - levee
      - floodgate
    entries:
      - The Beaver Republic: sells water to the farms below, and wants envoys tall enough to be taken seriously
      - Finger Dike: an old man has plugged the leak since boyhood; he will tell where the builders’ pay lies if relieved for a day
      - Dwarf-King’s Spite: open the gates to drain a palace full of loot in six hours, and drown the town that hired you
      - The Long Wall: holds back a river god, who whispers offers through the cracks and pays a pearl for each stone removed
  meadow:
    also:
      - field
      - prairie
      - clearing
      - pasture
      - glade
    entries:
      - Drowsy Lea: save or sleep till rain; a dozen travelers lie in the grass with full purses, and so do those who came to rob them
      - The Rematch: two ghost armies fight here nightly to a draw; one living sword would tip it, and both sides bid
      - Queen’s Pasture: bees as big as lambs make honey that heals d6; they let in anyone who can manage the dance
      - Hare Assizes: hunters are tried here by their game; the court needs a defense counsel and pays in safe paths
  river:
    also:
      - creek
      - stream
      - brook
      - run
      - fork
      - rapids
    entries:
      - The Litigant: changes course to spite one baron or the other, and will move the border again for a flattering song
      - Slow Tidings: carries every word spoken on its banks upstream of here; put an ear under to hear the enemy’s camp
      - Threadneedle Ford: ankle-deep for those with no blood on their hands, and a foot deeper for each killing; a child rents stilts
      - Golden Wash: a fleece pegged here gathers ((3d6)) gp a day; it is all coming off something asleep at the source
  grove:
    also:
      - forest
      - woods
      - wood
      - orchard
      - big trees
    entries:
      - The Standing Army: soldiers turned to oaks in mid-charge; carve the right name on one and he serves you for a year
      - Bowyers’ Yews: a stave from here makes a bow +1; the dryad sells one for each woodcutter talked into another trade
      - The Creeping Copse: moves a mile a night toward a certain castle; passengers are welcome if they bring no axes
      - Gallows Orchard: each apple holds the last secret of someone hanged here; thieves bid for the crop, and need pickers
  beach:
    also:
      - shore
      - cove
      - swimming area
      - dunes
      - sandbar
    entries:
      - Finders’ Strand: all that is lost in water washes up here; the beachcombers will watch for any one thing for 20 gp
      - Sealskin Sands: nine skins lie on the rocks while their owners dance; the sisters pay in pearls to get back a tenth
      - The Small Kingdom: crabs rebuild a sand copy of the nearest castle each day, secret passages included
      - Singing Shingle: shrieks underfoot, so no camp here is ever surprised; a sackful spread at a door does the same
  canyon:
    also:
      - gorge
      - ravine
      - gulch
      - chasm
      - gap
      - hollow
    entries:
      - Answerback Gorge: the echo improves on what you shout, and a spell cast aloud here goes off twice, the second at its whim
      - Ambush Alley: so popular that bandits must book; the clerk at the entrance will sell you a look at the diary
      - The Stair of Ages: each ledge down is a century earlier; antiques from the bottom sell well, but their owners give chase
      - Giant’s Cut: the axe that made it is still in the far end; dwarves mining the blade need someone to watch for the owner
  bridge:
    also:
      - footbridge
      - crossing
      - trestle
      - viaduct
      - boardwalk
    entries:
      - The Devil’s Due: its builder is owed the first soul to cross, so nobody ever has; the village offers 300 gp for a loophole
      - Sir Odo’s Stand: he has held it against all comers for thirty years and longs to lose, but can tell when you are being kind
      - Spinner’s Crossing: a spider spins it fresh for each party, for a goat; for two goats it leaves the next party’s sticky
      - Featherweight Arch: bears anything but gold; the gorge below glitters, and a boy with a long rope takes half
anything:
  - The Moving Inn: stands here one night in three; for 20 gp the landlord will steer it to any place on this map
  - Saint Orrin’s Elbow: a wayside relic that sets bones at a touch; two abbeys each offer 200 gp to have it stolen for them
  - The Wager Stone: bets sworn on it enforce themselves; a man with no shadow, name or hair wants one more try
  - Goblin Post Office: delivers anywhere in a day for 1 gp; for 5 gp it delivers unread, and for 10 you may read the others
  - The Surveyors’ Camp: whatever they leave off their map ceases to exist; a hamlet nearby is collecting for a bribe
  - Dragon’s Pawnshop: lends on anything at a tenth a month, and cannot bear to give pledges back
  - The Unhatched: a warm egg as big as a hayrick; three cults take turns sitting on it and are hiring for the night shift
  - Gibbet Corner: the man in the cage has been dead for years and sees everyone who passes; he talks for a pipe of tobacco
  - The Spare Moon: lies half buried, glowing; a chip lights a room for a month, and draws wolves
  - Witch’s Honesty Box: unlabeled potions at 10 gp each, with nobody watching; the toads around it wear tiny boots
  - The Door in the Open: a locked door with no wall; the key is under the mat, and the dungeon behind it has never been robbed
  - Duelists’ Ground: a surgeon and a gravedigger share a hut; nervous gentlemen pay 50 gp for a stand-in
  - The Fallen Colossus: a family lives in its head and can still work one arm, for a fee, against anything in reach
  - Winter’s Pocket: an acre where it always snows; the exiled frost spirit would freeze any moat for a ride north
  - The Tax Oak: hollow, and holds ((2d6x100)) gp of the king’s revenue; the collector is in there too, stuck
  - School for Monsters: a retired paladin teaches ogres manners, and pays travelers 10 gp to be practiced on
  - The Slow Procession: nine stone monks advance a yard a year toward something buried; a good eye could get there first
  - Masks-on-Poles: wear one and the local beasts take you for kin; after a third night, so do you
  - The Oubliette Fair: a yearly market in things forgotten, opening tomorrow; someone is selling a memory of yours
  - Wizard’s Stump: the tower flew off and left its cellar; the apprentice sells the contents cheap, one eye on the sky
