format: 1
title: The Tundra
about: Herds cross a treeless plain where the ground is giving back what it froze long ago. The only law is that no guest is turned away or harmed, and it binds the things that thaw out too.
climate: polar
drawing: tundra
distance: 4d6x10
monsters:
  hearts:
    group:
      name: reindeer
      plural: reindeer
      times: 2.5
      mind: beast
      stats: AC 7 [12], HD 1, antlers d4, Mv 210, Ml 5
      special: 8 days’ food. A notched ear means an owner.
      doing:
        - crossing bad ground by the one safe line
        - pulling a sled with a cold driver in it
        - pawing the moss off a bronze door
        - dusted with gold from the last wallow
        - trailing a herder’s lasso, and half a sleeve
        - mad for salt, and smelling the party’s
        - carrying a cradle, with someone in it
        - giving one patch of ground a wide berth
        - staggering, drunk on a shaman’s mushrooms
        - hung with ribbons as a gift to some god
    jack:
      name: musk ox bull
      mind: beast
      stats: AC 5 [14], HD 5, horns 2d6, Mv 120, Ml 10
      special: Sheds wool worth 30 gp, if it can be combed.
      looks: a snowy hummock
      doing:
        - sheltering a lost child in its wool
        - backing off for a run at the biggest target
        - wearing a tent and most of a camp
        - planted in the only gap in the ridge
    queen:
      name: mammoth cow
      mind: beast
      stats: AC 4 [15], HD 10, tusks 2d8, Mv 120, Ml 9
      special: Tusks worth 800 gp. Never forgets a kindness.
      doing:
        - trumpeting over a calf stuck in a crevice
        - steaming, newly thawed, calling for her herd
        - stroking a tusk on an ivory trader’s sled
        - breaking a trail; follow it at double speed
    king:
      name: Grandmother Antler
      unique: true
      mind: person
      stats: AC 3 [16], HD 11, antlers 3d6, Mv 210, Ml 10
      special: A giant talking reindeer. All herds follow her.
      wants: The fence across her calving ground torn down.
      doing:
        - leading the herds away from a hungry clan
        - asking which deer died for the party’s boots
        - carrying dead herders’ lamps on her tines
        - choosing which deer to give up to the hunters
  diamonds:
    group:
      name: thawed hunter
      times: 1
      mind: person
      stats: AC 8 [11], HD 1+1, flint spear d6, Mv 120, Ml 8
      special: Frozen before metal was known. Harms no guest.
      doing:
        - dripping, and asking where the glaciers went
        - offering amber by the fistful for a knife
        - stalking a lost mule, a new kind of game
        - painting the party on a rock, with a monster
        - chipping a relative out of the ground
        - resuming a feud with a people long extinct
        - sharing out meat ten thousand years old
        - miming something huge, and pointing down
        - reburying a thing that must stay frozen
        - claiming a bed, by an ancestor’s promise
    jack:
      name: frozen sleeper
      mind: none
      special: Wakes by a fire, and serves a year in thanks.
      looks: a snowy hummock
      doing:
        - curled up in ice, with one heartbeat an hour
        - clutching a gold sickle worth 200 gp
        - bound with nine cords, every knot different
        - wearing a party member’s face, and older furs
    queen:
      name: saber-toothed cat
      mind: beast
      distance: 2d6x5
      stats: AC 6 [13], HD 7, fangs 2d8, Mv 150, Ml 9
      special: Half speed for 3 rounds, until it warms up.
      looks: a snowy hummock
      doing:
        - waking up to its first hunger in an age
        - dragging hind legs still cased in ice
        - lying on a cairn full of travelers’ food
        - licking a frozen hunter to get at the middle
    king:
      name: Ommu the First Winter
      unique: true
      mind: person
      stats: AC 2 [17], HD 12, cold hand 3d6, Mv 90, Ml 10
      special: Of ice. Fires die in 30 feet. Melts 1 hp a day.
      wants: To be hauled north before he melts away.
      doing:
        - thawed to the waist, and asking for shade
        - trading ice-locked treasures for a sled
        - freezing a lake to see if he still can
        - asking what became of his glaciers
  spades:
    group:
      name: white wolf
      plural: white wolves
      times: 1
      mind: beast
      stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 7
      special: Won’t attack anyone who has fed it.
      doing:
        - gnawing the lashings off a loaded sled
        - driving a lame reindeer toward the party
        - in stolen harness, hoping to be fed as a dog
        - sitting by a hole in which someone is praying
        - shaking a spy who is disguised in a wolf pelt
        - worrying a mitten with a map stitched on it
        - digging up a cache of dried fish
        - following a raven that is following the party
        - curled around a living, sleeping man
        - dragging a trap on a silver chain
    jack:
      name: wolverine
      mind: beast
      stats: AC 6 [13], HD 3, bite 2d4, Mv 120, Ml 12
      special: Follows for d6 days, spoiling a ration nightly.
      doing:
        - backing a bear off a whole carcass
        - opening a buckle with evident practice
        - dragging off a shaman’s drum
        - springing a line of traps, for the bait
    queen:
      name: ice bear
      mind: beast
      stats: AC 5 [14], HD 8, 2 paws d6 + bite d10, Mv 120, Ml 9
      special: Pelt worth 300 gp. The liver is poison.
      looks: a snowy hummock
      doing:
        - lying flat with a paw over her black nose
        - breaking in the roof of an occupied hut
        - nudging a cub that has a harpoon in it
        - following the smell of the party’s bacon
    king:
      name: Hrolda Bearwife
      unique: true
      mind: person
      stats: AC 4 [15], HD 9, 2 paws d10, Mv 120, Ml 10
      special: A bear who talks. Spares hosts and guests.
      wants: Her human skin, which her husband has hidden.
      doing:
        - trying to light a lamp with her paws
        - asking after her children by name
        - measuring the party’s skins by eye
        - leaving a seal outside a barred hut
  clubs:
    group:
      name: shut-out guest
      times: 1
      mind: person
      stats: AC 8 [11], HD 2, frozen fist d6, Mv 60, Ml 12
      special: Undead, frozen. Melts if asked indoors and fed.
      doing:
        - knocking on a boulder as if it were a door
        - holding out an empty bowl
        - asking the way to a house that refused shelter
        - walking barefoot toward any smoke
        - dragging a door, still barred
        - warming black fingers at a dead fire
        - offering a coin for a bed, with a dead hand
        - whispering “only until morning” to a cairn
        - carrying a frozen baby, and begging for a fire
        - lying down in old footprints for the warmth
    jack:
      name: guest-law judge
      mind: person
      stats: AC 7 [12], HD 4, bone staff d6, Mv 120, Ml 10
      special: Tries bad hosts. All doors shut to the guilty.
      doing:
        - begging in rags, to see what the party does
        - seeking jurors for a host who served dog
        - hiring hands to pull down a miser’s roof
        - asking who left a travelers’ hut without wood
    queen:
      name: lamp wife
      plural: lamp wives
      mind: person
      stats: AC 5 [14], HD 6, skinning knife 2d4, Mv 120, Ml 9
      special: A hag who eats guests after their third night.
      looks: a snowy hummock
      doing:
        - waving from a low doorway, with soup on
        - pressing a plump man to stay one more night
        - airing the boots of a great many past guests
        - whistling up a storm so that nobody can leave
    king:
      name: Long Guest
      unique: true
      mind: person
      stats: AC 3 [16], HD 10, 2 hands d10, Mv 150, Ml 11
      special: Eats 10 rations a day. Leaves if out-eaten.
      wants: An invitation, however grudging.
      doing:
        - leaving a village that he has eaten bare
        - tying on a napkin the size of a sail
        - asking where the party lives
        - folding himself into a widow’s small tent
  jokers:
    - name: sled herder
      number: 2d6
      mind: person
      stats: AC 7 [12], HD 1, lasso or bow d6, Mv 120, Ml 8
      special: Must host for 3 nights, and expects the same.
      doing:
        - setting out tea, which it is an insult to skip
        - sharing a fire with a blood enemy until dawn
        - praising your gear, and expecting it as a gift
        - selling a sled and four deer for 60 gp
    - name: polar explorer
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, ice axe d6, Mv 60, Ml 9
      special: Has silver plate worth 400 gp, and no food.
      doing:
        - man-hauling a writing desk due north
        - claiming the party’s camp for a queen
        - offering 200 gp to hush up eating the cook
        - following a compass that points at a mound
ruins:
  - Mammoth-bone lodge: the one tusk worth 200 gp holds up the roof
  - Whalers’ tryworks: forty casks of lamp oil, on a floor of grease
  - Slumping barrow: a king’s sled slides farther out each day
  - Barred guesthouse: claw marks outside, and a full larder within
  - Tilted watchtower: sinking, so that the way in is now the fourth floor
  - Ring of stone men: one points to a cache, the rest to sinkholes
  - Ice cellar: the deeper the shelf, the stranger the meat
  - Explorers’ depot: a hundred sealed crocks, every tenth one poison
  - Antler wall: a mile long, built to keep something in the north
  - Burst frost mound: a stair inside, cut for much longer legs
  - Abandoned mission: its hell is painted so warm that it dries socks
  - Giant’s mitten: sleeps twelve, with a gold ring down the thumb
  - Amber diggings: something in the biggest lump has turned to look
  - Frozen battlefield: both armies upright, their purses untouched
  - Cold bathhouse: one stuck valve holds back a hot spring
  - Sky-iron pit: pulls at armor, and holds ore for one fine sword
  - Shaman’s platform: beat the drum and tomorrow’s weather comes now
  - Fur company fort: the stockade is the only firewood for a week
  - Hall of frozen words: a fire thaws out an old council, secrets and all
  - Drained lake village: every boat is tied to the same iron hatch
  - Painted overhang: touch a painted beast and it is met tomorrow
  - Glacier’s leavings: a tiled street of some hot country, doors locked
settlements:
  - Three Nights: a village where a fourth night’s stay makes you kin, with chores and a feud
  - Notch Fair: a herders’ camp sorting 9,000 deer, and paying 5 gp a day for neutral eyes
  - Fort Perseverance: a castle of ice blocks whose lord hangs anyone who lights a fire
  - Tallow: a whaling village that has had the same ogre as a guest for six years
  - Ansa’s Smoke: a camp whose fire, lit 400 years ago, went out today; any flame is holy
  - Tuskmarket: an ivory diggers’ camp, buying rope and silence since the pit breathed
  - Castle Hoarfrost: a keep whose gate froze shut years ago; it pays for food thrown in
  - Second Helping: a village starving itself to out-feast a rival; guests decide the winner
  - Old Ones’ Camp: tents of elders left out to die, now thriving and raiding their heirs
  - Steam: a sweat-lodge village where all deals are made naked and weapons go missing
  - Runners: a sledwrights’ village hiring mourners for a chief who insists on attending
  - Saint Orm’s Door: a walled abbey sheltering a murderer; the avengers pay to get him outside
  - Newcome: a camp of the lately thawed, offering amber for lessons in the wheel
  - Exile’s Rest: a prison fort with no walls, where three ex-kings each seek an escort south
  - Dogtown: a kennel village whose teams all refuse, since last week, to face east
  - Lastwood: a village that mints driftwood as coin; your ten-foot pole could ruin it
  - Calving Ground: a truce camp where the deer are a month late and the drum blames strangers
  - Castle Sable: a fur lord’s keep that gives each guest a rich gift, and expects a better
  - Elderhome: a turf village whose buried founders have thawed and want their beds
  - Eiderholm: a lake village that lends warm bags free to any who carry its mail north
  - Last Wick: a beacon fort with oil for two more nights and a hunting party still out
  - Spare Bowl: a camp that lays one extra place; lately the food goes, and so do the dogs
occupants:
  monsters:
    - name: rime wight
      number: d4
      mind: person
      stats: AC 5 [14], HD 3, touch d6, Mv 90, Ml 12
      special: A hit freezes one held item to the hand.
      doing:
        - thawing a captive’s hand to get at the rings
    - name: thaw worm
      number: d3
      mind: mindless
      stats: AC 6 [13], HD 5, bite 2d4, Mv 60, Ml 12
      special: Hunts by warmth; goes for a torch first.
      doing:
        - tunneling just under the floor
    - name: mosquito cloud
      number: d3
      mind: mindless
      stats: AC 7 [12], HD 3, drain d4, Mv 0 fly 90, Ml 12
      special: Only smoke, fire or wind harms it.
      doing:
        - keeping warm in a dead man’s coat
    - name: snow troll
      number: d2
      mind: person
      stats: AC 5 [14], HD 6, 2 claws d8, Mv 120, Ml 9
      special: Bound by guest law, and sick of it.
      doing:
        - trying to get an elderly guest to leave
    - name: elder jelly
      plural: elder jellies
      number: d2
      mind: mindless
      stats: AC 8 [11], HD 4, sting 2d4, Mv 30, Ml 12
      special: Gains 1 HD for each turn near a fire.
      doing:
        - softening, around a crown not made for a head
    - name: mammoth skeleton
      number: d2
      mind: mindless
      stats: AC 5 [14], HD 7, stamp 2d8, Mv 90, Ml 12
      special: Lies down for good if given any ivory.
      doing:
        - searching every corner for two sawn-off tusks
  bandits:
    - name: ivory poacher
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, saw or bow d6, Mv 120, Ml 7
      special: Tusks worth ((2d4x100)) gp, and no sled.
      doing:
        - boiling a mammoth loose, as its ear twitches
    - name: outlawed host
      number: d6
      mind: person
      stats: AC 7 [12], HD 2, axe d8, Mv 120, Ml 9
      special: Branded on the palm, so never bares a hand.
      doing:
        - making up a bed that has a stain under it
    - name: deer rustler
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, lasso or knife d4, Mv 150, Ml 6
      special: Wanted alive by the clans, at 20 gp each.
      doing:
        - recutting ear notches by a stolen pattern book
    - name: icebound whaler
      number: 2d6
      mind: person
      stats: AC 8 [11], HD 1, harpoon d8, Mv 90, Ml 7
      special: Has scurvy; would trade a harpoon for an onion.
      doing:
        - building a ship out of other people’s sleds
    - name: professional guest
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, carving knife d4, Mv 120, Ml 6
      special: Cries guest law the moment a fight turns.
      doing:
        - planning which household to eat bare next
    - name: fur-tax deserter
      number: d8
      mind: person
      stats: AC 6 [13], HD 1+1, crossbow d6, Mv 90, Ml 8
      special: Wearing sables worth 50 gp apiece.
      doing:
        - forging next year’s tax demands
  food-animals:
    - name: ptarmigan
      plural: ptarmigan
      number: 2d6
      mind: beast
      stats: AC 8 [11], hp 1, peck 1, Mv 30 fly 150, Ml 4
      special: A day’s food each. Never looks at a noose.
      doing:
        - sitting still, sure of being invisible
    - name: arctic hare
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD ½, kick 1, Mv 210, Ml 3
      special: 2 days’ food each, too lean to live on alone.
      doing:
        - bolting down a hole with carved edges
    - name: snow goose
      plural: snow geese
      number: 2d6
      mind: beast
      stats: AC 8 [11], HD ½, wing d2, Mv 60 fly 240, Ml 7
      special: 2 days’ food each, and down enough for mittens.
      doing:
        - waddling about, too fat to fly
    - name: stray musk calf
      plural: stray musk calves
      number: d3
      mind: beast
      stats: AC 7 [12], HD 2, butt d4, Mv 120, Ml 6
      special: 15 days’ food each. The herd comes at dusk.
      doing:
        - bawling, wedged in a gap
    - name: lemming
      number: 2d6
      mind: beast
      stats: AC 9 [10], hp 1, nip 1, Mv 60, Ml 12
      special: A mouthful each; the hoard is 5 days’ food.
      doing:
        - shrieking defiance from on top of a hoard
    - name: inland seal
      number: d4
      mind: beast
      stats: AC 8 [11], HD 2, bite d4, Mv 20 swim 180, Ml 5
      special: 12 days’ food each, and 2 flasks of oil.
      doing:
        - lolling by a salt-water hole in the floor
  valuable-animals:
    - name: blue fox
      plural: blue foxes
      number: d4
      mind: beast
      stats: AC 6 [13], HD ½, bite d2, Mv 180, Ml 5
      special: Pelt 60 gp, or 5 gp with a hole in it.
      doing:
        - stealing one mitten from every visitor
    - name: white gyrfalcon
      number: d2
      mind: beast
      stats: AC 6 [13], HD ½, talons d3, Mv 0 fly 360, Ml 8
      special: 400 gp alive. Pines and dies in a warm room.
      doing:
        - plucking a raven that is shouting for help
    - name: ermine
      plural: ermine
      number: 2d4
      mind: beast
      stats: AC 6 [13], hp 1, bite 1, Mv 150, Ml 8
      special: 20 gp a pelt; turns brown if frightened.
      doing:
        - nesting in a dead bishop’s hat
    - name: snowy owl
      number: 2d6
      mind: beast
      stats: AC 7 [12], HD ½, talons d3, Mv 10 fly 360, Ml 7
      special: 50 gp alive. A shaman looks out of its eyes.
      doing:
        - staring, and seeming to count the party
    - name: woolly rhino
      number: d2
      mind: beast
      stats: AC 4 [15], HD 8, horn 2d8, Mv 120, Ml 9
      special: Horn worth 500 gp. Charges any sound.
      doing:
        - peering at a boulder, about to settle a score
    - name: runaway sled dog
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD 1+1, bite d4, Mv 180, Ml 7
      special: 25 gp each. Answers only to foul language.
      doing:
        - still in harness, and hopelessly tangled
