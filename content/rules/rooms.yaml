format: 1
monster: 1 in 3
guarded-chest: 1 in 2
unguarded-chest: 1 in 5
features:
  - name: Weeping Cistern
    look: A stone face weeps into two basins, the upper one clear, the lower one cloudy.
    poke: Drink from the lower basin
    result: It heals d6 hp, once per person. The drinker sobs aloud for a turn over somebody else’s mother.
  - name: Master Lockworks
    look: Greased rods run from every wall to a single keyhole as wide as a fist.
    poke: Turn a sword in the keyhole
    result: Every locked door in the dungeon opens, and every open one locks. The blade comes out bent.
  - name: Lamplighter’s Closet
    look: A brass tap drips oil into a groove that runs under the door and away.
    poke: Open the tap and light the groove
    result: Flame lines every corridor for ((2d4)) hours. No torches are needed, and nobody can be surprised.
  - name: Mess Hall
    look: Scrubbed tables face a gong, dented in the middle from long and punctual use.
    poke: Strike the gong
    result: All wandering monsters arrive in 2 turns, expecting dinner. The corridors stay empty for an hour.
  - name: Architect’s Study
    look: A waist-high model of this dungeon stands on trestles, its roof glued down.
    poke: Pry off the roof
    result: The players may see the map for a count of ten. Real ceilings crack, so every fight brings down d4 damage.
  - name: Sluice Room
    look: A red wheel juts from a sweating wall. A tide line runs around the room at knee height.
    poke: Turn the wheel
    result: The level floods to the knee until it is turned back. All move at half speed, and pits show as whirlpools.
  - name: Cloakroom
    look: Forty numbered pegs line the wall. A brass token lies on the counter beside a slot.
    poke: Drop the token in the slot
    result: A hatch delivers a fur coat worth ((2d6x10)) gp. Its pocket holds a reminder to come back for the children.
  - name: Upside-Down Parlor
    look: Chairs, a rug and a laid tea table rest on the ceiling. The tea is still in the cups.
    poke: Wipe your feet on the mat
    result: You fall to the ceiling for d6 damage and stay that way up for an hour. Avoid the open sky.
  - name: Whispering Pipes
    look: A dozen copper speaking tubes sprout from the floor, each stopped with a cork.
    poke: Pull a cork and listen
    result: You hear any one room of your choice. Unless the cork goes back, that room hears the party all day.
  - name: Fitting Room
    look: Three tall mirrors reflect this room, but in the left one there is an extra door.
    poke: Back toward the door, eyes on the glass
    result: It opens on a closet where six can rest unfound. If the mirror breaks, there is no way out.
  - name: Salt Chapel
    look: The altar and pews are carved from rock salt. The altar has been licked hollow.
    poke: Chip off a piece of the altar
    result: Crushed, it makes a line that the undead cannot cross. The third piece taken brings down the roof for 2d6.
  - name: Trap Inspector’s Office
    look: A lever stands between two enamel plaques, “Visitors” and “Inspection.”
    poke: Set the lever to “Inspection”
    result: Every trap in the dungeon puts up a little red flag. The lever creeps back in ((2d4)) turns.
  - name: Cold Forge
    look: Blue flames stand motionless in a hearth furred with frost.
    poke: Snap off a flame
    result: It sheds candlelight and keeps while cold. After a turn in a warm pocket it is ordinary fire again.
  - name: Nursery
    look: An iron cradle, nine feet long, rocks by itself. The straps have been chewed through.
    poke: Stop the cradle
    result: A wail rises from far below. Until it is rocked again, nothing here sleeps and reactions are −2.
  - name: Weighing Room
    look: A great balance holds a lead heart in one pan. The other pan has a cushion.
    poke: Sit on the cushion and confess
    result: Each true misdeed lifts the heart a foot. At the third it bumps a shelf, and ((3d6x10)) gp spills down.
  - name: Unfinished Mural
    look: A painted banquet covers one wall. One chair is empty, and the paint on it is wet.
    poke: Sit in the painted chair
    result: You join the picture and eat a day’s food. A friend must pull you out before you dry, in one turn.
  - name: Rain Room
    look: It rains here, steadily, from a dry ceiling. An umbrella stands furled in the corner.
    poke: Open the umbrella
    result: The rain moves under it and stays there, giving a gallon an hour wherever it is carried.
  - name: Hall of Founders
    look: Eleven marble busts glare at a twelfth, which has been turned to the wall.
    poke: Turn the twelfth bust around
    result: It gratefully names the richest room. The other eleven shout “Thieves!” for a turn.
  - name: Quiet Library
    look: The shelves hold corked jars instead of books. Each is labeled with a date and a name.
    poke: Uncork a jar
    result: Out come someone’s last words, very loud. A thrown jar makes a fine decoy; ((2d4)) are fit to carry.
  - name: Livery Store
    look: Mustard-yellow tabards hang in rows under a sign, “Staff Must Be Dressed.”
    poke: Put on a tabard
    result: Stuck doors open for the wearer. Anything in the dungeon that can talk gives orders instead of attacking.
  - name: Great Bellows
    look: A leather lung as big as a barn wheezes into vents. A wedge lies beside its hinge.
    poke: Jam the hinge with the wedge
    result: The air goes stale. In an hour no flame will burn on this level; in three, its residents move out.
  - name: Dry Well
    look: A rope hangs taut down a well. Now and then it gives two polite tugs.
    poke: Tug back and haul it up
    result: The bucket holds ((4d6)) gp and a note asking for cheese. Any food sent down is paid for, once a day.
  - name: Barber’s Shop
    look: A padded chair reclines under six jointed arms. Five hold razors and one a towel.
    poke: Sit down and keep perfectly still
    result: A superb shave gives +1 to reactions today. A player who speaks or laughs first loses an ear.
  - name: Court of Small Claims
    look: A gavel lies on a high bench. The floor of the dock is hinged.
    poke: Bang the gavel and name the accused
    result: Any named resident of the dungeon must walk here and stand in the dock, once. It comes armed and annoyed.
  - name: Orchard Vault
    look: A white pear tree grows down from the roof, fruiting just out of reach.
    poke: Eat a pear
    result: You see in the dark for ((2d4)) hours, but torchlight blinds you. Three pears are ripe.
  - name: Map Room
    look: A mosaic shows the country above. One village has been picked out with a knife.
    poke: Press the loose tiles back in
    result: That night the village is there again, sixty years behind the times and eager to reward someone.
  - name: Stopped Clock
    look: A pendulum hangs at the top of its swing. Under it, a dropped cup has not yet landed.
    poke: Push the pendulum
    result: Lost years catch up. All the dungeon’s doors, ropes and wooden chests rot enough to kick apart.
  - name: Shoe Room
    look: Hundreds of boots stand in pairs, all pointing at the same blank wall.
    poke: Put on a pair
    result: They march you through the wall, unhurt, into the nearest room that way. Then they walk home alone.
  - name: Wax Chancery
    look: Red wax has dripped from a desk to the floor. A seal is stuck fast in it.
    poke: Work the seal free and stamp something
    result: Residents who can read obey any order that bears it, until two such orders disagree.
  - name: Steam Bath
    look: Hot mist fills a tiled room. Finger marks on the wall ask, “Who is there?”
    poke: Write an answer on the tiles
    result: The wall trades true answers, three at most. What it learns appears on walls all over the dungeon.
  - name: Lodestone Pillar
    look: A black column bristles with nails, spoons and one very fine sword.
    poke: Go close enough to take the sword
    result: Metal armor sticks fast until unbuckled. Three people out of armor can drag off the sword +1.
  - name: Ossuary Post Office
    look: Pigeonholes of bone hold letters to the dead. Pen, ink and a slot are provided.
    poke: Post a letter
    result: A short, truthful reply is in your boot next morning. The dead correspondent keeps writing, with requests.
  - name: Tilting Gallery
    look: The floor rests on one central pivot. Marbles have gathered along the near wall.
    poke: Walk past the middle
    result: The far end sinks ten feet, baring a niche with ((2d6x10)) gp. To get out, weigh down the near end.
  - name: Kennel Master’s Room
    look: Empty collars hang by size, from thimble to cartwheel. A horn hangs below them.
    poke: Blow the horn
    result: Every beast in the dungeon sits for a turn, wherever it is. At a second blast they all come running.
  - name: Blind Observatory
    look: A brass telescope is bolted in place, pointing straight down at the flagstones.
    poke: Look through the eyepiece
    result: You see the level’s largest hoard and whatever is nearest it. Anything alive there looks up.
  - name: Guest Bedroom
    look: The bed is turned down and still warm. A card on the pillow bears today’s date.
    poke: Sleep in the bed
    result: An hour counts as a night’s rest. A bill for 50 gp follows; until it is paid, all doors here stick for you.
  - name: Glassblower’s Shop
    look: A shelf holds glass copies of the party, an inch high. One stands very near the edge.
    poke: Pick up your own figure
    result: It takes the next killing blow meant for you. If it breaks any other way, you take 3d6 damage.
  - name: Puppet Theater
    look: A little stage is set as the dungeon’s entrance. A cord hangs by a toy portcullis.
    poke: Pull the cord
    result: A real portcullis drops across the way in. It stays down for as long as the toy one does.
  - name: Ash Garden
    look: Gray ash lies raked in perfect rings around three boulders. The rake leans by the door.
    poke: Walk across the ash
    result: You leave glowing footprints until you rake it smooth. You cannot get lost, and anything can track you.
  - name: Old Mint
    look: A screw press stands over a tray of lead blanks. The die shows a winking queen.
    poke: Strike some coins
    result: Each passes for gold until the next dawn. There are ((3d6x10)) blanks, and the press is not quiet.
  - name: Hanging Stair
    look: Twelve steps climb to nothing. The dust on the top one is scuffed on the far side.
    poke: Take a thirteenth step
    result: You step down, alone, just outside the dungeon’s entrance. It works in one direction only.
  - name: Apothecary’s Sink
    look: Years of poured-out potions have grown a striped stalactite under the drain.
    poke: Lick the stalactite
    result: For an hour you are (d4) 1 invisible, 2 weightless, 3 a foot tall, 4 loudly honest. Six licks are left.
  - name: Treaty Room
    look: A round table is pinned to the floor by a spear. Dried olive leaves litter the seats.
    poke: Pull out the spear
    result: It is a spear +1. The dungeon’s truce is over, and its residents now attack each other on sight.
  - name: Shadow Laundry
    look: Flat black shapes hang pegged on a line, dripping into a tub.
    poke: Wash your shadow in the tub
    result: It comes off and will scout one room for you. It then takes a day to dry, and people notice.
  - name: Ice House
    look: A door key and a sealed letter lie deep inside a block of ice as big as a cart.
    poke: Melt the ice
    result: It takes an hour’s fire. The key fits any one lock here; the letter says, “Keep frozen. Contagious.”
  - name: Sounding Gallery
    look: Every noise made here echoes a moment before it is made.
    poke: Keep still and listen
    result: You hear the party’s next fight, and the GM describes the sounds. That foe cannot surprise you.
  - name: Shrine of Lost Things
    look: A heap of odd gloves and keys buries a small idol with cupped hands.
    poke: Put something you need in its hands
    result: It vanishes. In its place is anything you once lost, however long ago, if two hands can hold it.
  - name: Bricked-Up Arch
    look: Fresh bricks fill an arch. The mortar was smoothed from the other side.
    poke: Knock out a brick
    result: Behind is a bare cell and a trowel. From now on, each door the party shuts here is bricked up in an hour.
  - name: Throne of the Deputy
    look: A modest stool stands beside a smashed throne. A ring of keys is carved on its seat.
    poke: Sit on the stool and give an order
    result: The dungeon obeys one command about its doors or lights. Then it waits for a new deputy.
  - name: Mushroom Cellar
    look: Pale caps grow in six long beds. Each bed is the shape of someone lying down.
    poke: Eat a cap
    result: You recall the way to one secret door here, and how it felt to die a few steps short of it.
  - name: Counting House
    look: An abacus fills one wall. Now and then a bead slides across by itself.
    poke: Count the beads
    result: They tally everything alive on this level. Add one by hand, and a wandering monster arrives.
  - name: Bottled Storm
    look: A thundercloud turns inside a glass jug, wired to a shelf. The cork is working loose.
    poke: Take the jug
    result: Thrown, it does 3d6 damage to all in a room. The cork pops by itself on 1 in 6 whenever its bearer falls.
  - name: Pilgrims’ Crawl
    look: Two grooves, worn by knees, cross the floor. The walls are slit at chest height.
    poke: Cross the room upright
    result: Blades sweep out for d8 damage. Those who kneel are safe, and can read a prayer that cures one poisoning.
  - name: Incense Furnace
    look: Flues lead off from a cold brazier. Beside it are two sacks, one of poppies, one of pepper.
    poke: Burn a sackful
    result: Poppies put half the dungeon’s residents to sleep for an hour. Pepper sends them all into the corridors.
  - name: Trophy Room
    look: Empty plaques line the walls. The newest bear the names of the party, one misspelled.
    poke: Scratch out a name and write another
    result: Monsters here go first for anyone named on a plaque. They leave the misspelled one for last.
  - name: Indoor Beach
    look: Small waves come from under the far wall and break on black sand.
    poke: Send a message in a bottle
    result: In a turn a crate washes up with what you asked for, up to 50 gp in value, soaked. It works once a month.
  - name: Dancing Floor
    look: Brass footprints wind across the boards. Rusty spikes show between the planks.
    poke: Follow the steps with a partner
    result: Music plays and both gain +1 AC while side by side today. A lone dancer gets the spikes, for d6.
  - name: Sculptor’s Yard
    look: A marble block has been carved as far as one hand. The hand holds out a chisel.
    poke: Take the chisel
    result: It cuts stone like cheese for ten feet. The hand then waits, palm up, and tapping follows anyone who keeps it.
  - name: Alarm Loft
    look: Wires from all over the dungeon end at a rack of little labeled cymbals.
    poke: Watch the cymbals, or cut the wires
    result: A watcher learns which rooms are occupied. With the wires cut, nobody here comes to a neighbor’s aid.
  - name: Moon Pool
    look: A still pool reflects a full moon, though the ceiling is solid rock.
    poke: Scoop up the moon
    result: It lights 30 feet until the water is spilled. All that time, there is no moon outside.
  - name: Spare Door Store
    look: Doors lean in stacks against the wall. Light shows under one of them.
    poke: Carry that door off and open it
    result: Set against any wall, it opens into this room. It takes two to carry and is a poor fit on stairs.
  - name: Embalmer’s Kitchen
    look: Honey fills a lead bathtub to the brim. A ring glints at the bottom.
    poke: Reach in for the ring
    result: It is worth ((2d4x50)) gp. The arm smells sweet for days, doubling the chance of wandering monsters.
  - name: Last Candle
    look: One candle burns in a hall of ten thousand stubs. It gets no shorter.
    poke: Blow it out
    result: Every corpse in the dungeon stands up as a zombie, now and from now on, until someone relights it.
  - name: Waiting Room
    look: Benches face a shuttered hatch. A spike holds numbered tickets, the top one 9.
    poke: Take a ticket and wait
    result: After ((2d4)) turns the hatch issues a pass. The first monster shown it stands aside, whatever it is.
history:
  - A chalk arrow points to the way out. A newer one, in another hand, does not.
  - Someone spiked the door open and left in too much haste to take the mallet.
  - Scratched at ankle height are the words “They never look down here.”
  - A trail of lentils leaks away toward the nearest treasure.
  - One flagstone has been lifted so often that its corners are round.
  - A ten-foot pole lies here in two pieces, one of them green with venom.
  - A bedroll is wedged on a high ledge, where someone slept safely for weeks.
  - Loot was split into five piles here. The smallest, ((3d6)) gp, was refused.
  - A tally of days stops at 31, beside the words “Try singing.”
  - Candle stubs crowd around a peephole into the next room.
  - A red thread, tied to a nail, runs unbroken to the entrance.
  - A mason’s mark by the door is repeated beside every secret door.
  - A torn contract promises 200 gp for bringing home “Aldith, or her boots.”
  - Flour was thrown across the floor to track something. Half a bag is left.
  - Soot on the ceiling streams toward a crack that lets in outside air.
  - The hinges were oiled lately, and the can is still behind the door.
  - A child’s drawing shows the next room, with one corner scribbled black.
  - Diggers gave up on a tunnel here, one hour short of the next room.
  - A helmet full of stew is still warm. Its owner will want the helmet.
  - A dead mapper’s slate shows two more rooms and the word “no.”
  - Plugs of beeswax lie about in pairs, enough for four heads.
  - A cold campfire is ringed with caltrops, all still good.
  - A tripwire has been rigged to a crossbow, facing whoever comes next.
  - Three passwords are inked on a dropped cuff. Two are crossed out.
  - A heavy chest was dragged through. The scrapes end at a wall.
  - Pitons climb to a loose ceiling block, held up by a single wedge.
  - A pawn ticket for “one sword, talkative” has been used to pick teeth.
  - A cairn covers a dog, buried with honors in a collar worth 30 gp.
  - A sentry’s roster shows that nobody is on watch at noon.
  - Someone practiced a signature here forty times. It is the local baron’s.
  - A shaving mirror is tied to a stick, bent for looking around corners.
  - Bloody paw prints stop dead at the doorway. Something cannot come in.
  - A bandage roll and a full wineskin are labeled “For the way back.”
  - A surveyor has painted a cross on the one stone holding up the roof.
  - Silver filings glitter where someone tipped arrows. Two were dropped.
  - Something ate a party’s rations, and the party, but left the garlic.
  - A boast is carved here, with the name of the inn where its author drinks.
  - Under the dust is a chalk circle, complete but for a hand’s breadth.
  - A burglar’s felt overshoes sit side by side, hardly worn.
  - Offerings of bread are left here daily, and taken. It buys safe passage.
  - A snapped key lies by a lump of soap that holds its impression.
  - A straw dummy in a good cloak has been stabbed, always from the left.
  - Someone shed a suit of mail to fit through a gap behind the rubble.
  - A love note fixes a meeting here at midnight, and says to bring the gems.
  - A page of phrases gives “We are the new cooks” in three monster tongues.
  - Loaded dice lie beside six teeth and a list of who was cheated.
  - Lamp oil has been poured along one wall. Nobody lived to light it.
  - A bailiff’s notice claims everything here, and offers informers a tenth.
monsters:
  - name: candle thief
    plural: candle thieves
    level: 1
    number: 2d4
    mind: person
    stats: AC 7 [12], HD ½, snuffer d4, Mv 120, Ml 6
    special: A hit puts out the target’s light.
    doing:
      - melting stolen stubs in a helmet
      - sneaking along under a wet blanket
      - chewing tallow in the dark
  - name: cellar goblin
    level: 1
    number: 2d4
    mind: person
    stats: AC 7 [12], HD 1−1, bung mallet d6, Mv 90, Ml 7
    special: Sells directions for drink; half are true.
    doing:
      - rolling a keg that is knocking from inside
      - moving the last party’s chalk marks
      - sleeping off something blue
  - name: grave robber
    level: 1
    number: d6
    mind: person
    stats: AC 8 [11], HD 1, spade d6, Mv 120, Ml 6
    special: Knows a second way out.
    doing:
      - swapping a corpse’s gold teeth for corn
      - soaping a ring off a severed hand
      - lying still and hoping to pass for dead
  - name: pack rat
    level: 1
    number: 2d4
    mind: beast
    stats: AC 8 [11], HD ½, bite d3, Mv 150, Ml 5
    special: Drops what it has for anything shinier.
    doing:
      - dragging a key toward a hole
      - nesting in most of a map
      - gnawing through a taut rope
  - name: skeleton servant
    level: 1
    number: d6
    mind: mindless
    stats: AC 8 [11], HD 1, poker d6, Mv 90, Ml 12
    special: Stops fighting to take any coat held out.
    doing:
      - sweeping away all footprints
      - carrying a covered dish to the master
      - resetting a trap with great care
  - name: mortar grub
    level: 1
    number: d8
    mind: beast
    stats: AC 8 [11], HD 1, rasp d4, Mv 30, Ml 8
    special: Eats through a wall in an hour, if aimed.
    doing:
      - loosening the stones over the door
      - poking out of a fresh hole in the wall
      - curled up in a drift of grit
  - name: lost torchbearer
    level: 1
    number: d4
    mind: person
    stats: AC 9 [10], HD 1−1, torch d4, Mv 120, Ml 5
    special: Knows where the boss fell, purse and all.
    doing:
      - burning the last inch of the last torch
      - wearing a dead knight’s helmet, badly
      - rehearsing what to tell the widow
  - name: blind goose
    plural: blind geese
    level: 1
    number: 2d3
    mind: beast
    stats: AC 8 [11], HD 1, beak d4, Mv 120, Ml 10
    special: Honks bring a wandering monster, 2 in 6.
    doing:
      - asleep across the doorway
      - listening, neck outstretched
      - gobbling up spilled garnets
  - name: crawling glove
    level: 1
    number: d6
    mind: mindless
    stats: AC 6 [13], HD ½, throttle d4, Mv 60, Ml 12
    special: A firm handshake tames it for a day.
    doing:
      - feeling along the wall for a catch
      - lying about like lost property
      - writing “help” in the dust
  - name: lamp moth
    level: 1
    number: 2d4
    mind: beast
    stats: AC 7 [12], HD ½, bite d3, Mv 30 fly 150, Ml 7
    special: Big as a hawk. Follows a thrown torch.
    doing:
      - spread flat on the wall like heraldry
      - eating a wizard’s hat
      - circling a glowing crack
  - name: door mason
    level: 2
    number: d4
    mind: person
    stats: AC 5 [14], HD 2, hammer d8, Mv 60, Ml 9
    special: Makes or removes a door for 50 gp.
    doing:
      - walling up the way the party came
      - measuring the room and frowning
      - hanging a fine oak door on solid rock
  - name: pallbearer ghoul
    level: 2
    number: d6
    mind: person
    stats: AC 7 [12], HD 2, grip d6, Mv 90, Ml 9
    special: If gripped, save or lie rigid for a turn.
    doing:
      - hauling an empty coffin, lid ready
      - reading a will aloud over dinner
      - brushing a tall black hat
  - name: echo hound
    level: 2
    number: d6
    mind: beast
    stats: AC 7 [12], HD 2+1, bite d8, Mv 150, Ml 7
    special: Repeats any voice that it has heard.
    doing:
      - barking orders in a dead sergeant’s voice
      - sniffing along the party’s trail
      - muttering a password while asleep
  - name: plaster saint
    level: 2
    number: d4
    mind: mindless
    stats: AC 5 [14], HD 2, crozier d6, Mv 60, Ml 12
    special: Hollow, with 3d6 gp inside. Spares kneelers.
    doing:
      - holding out an alms dish
      - standing a little closer than before
      - blessing a fresh bloodstain
  - name: ceiling crab
    level: 2
    number: d4
    mind: beast
    stats: AC 4 [15], HD 2, 2 pincers d4, Mv 60, Ml 7
    special: Lifts off helmets first, to live in.
    doing:
      - dangling a coin on a thread
      - scraping the last owner out of a helm
      - edging overhead under a dented crown
  - name: mold pilgrim
    level: 2
    number: 2d3
    mind: person
    stats: AC 8 [11], HD 2, staff d6, Mv 60, Ml 10
    special: If cut, all near save or cough for a day.
    doing:
      - asking the way to somewhere damper
      - planting a friend in the corner
      - breaking a furry loaf to share
  - name: ogre landlady
    plural: ogre landladies
    level: 3
    number: d2
    mind: person
    stats: AC 6 [13], HD 4+1, flatiron d10, Mv 90, Ml 9
    special: Guards any lodger who pays 10 gp a night.
    doing:
      - evicting a skeleton, bone by bone
      - sorting through a hoop of keys
      - nailing up a list of house rules
  - name: vacant armor suit
    level: 3
    number: d4
    mind: mindless
    stats: AC 3 [16], HD 3, halberd d10, Mv 60, Ml 12
    special: On a 20, shuts its foe inside and walks off.
    doing:
      - standing invitingly unbuckled
      - shaking out the last occupant
      - marching in place against a wall
  - name: tapestry spider
    level: 3
    number: d3
    mind: beast
    stats: AC 6 [13], HD 3+1, bite d8, Mv 120, Ml 8
    special: If bitten, save or sleep. Webs fetch 100 gp.
    doing:
      - weaving a convincing corridor
      - finishing a portrait of the party
      - hemming a bundle that still kicks
  - name: face borrower
    level: 3
    number: d3
    mind: person
    stats: AC 6 [13], HD 3, razor d6, Mv 120, Ml 7
    special: A hit takes your face until it is caught.
    doing:
      - ironing a spare face
      - posing as a prisoner, in loose chains
      - practicing a smile, upside down
  - name: corridor worm
    level: 4
    number: d2
    mind: beast
    stats: AC 5 [14], HD 6, gulp 2d6, Mv 60, Ml 9
    special: Cannot turn around in a passage.
    doing:
      - gaping, very like an archway
      - coughing up shields and buckles
      - digesting someone with a lit lantern
  - name: dead alderman
    plural: dead aldermen
    level: 4
    number: d4
    mind: person
    stats: AC 4 [15], HD 5, cold touch d10, Mv 90, Ml 10
    special: Propose and second a motion; it must debate.
    doing:
      - waiting for a quorum
      - condemning the room as unsafe for the dead
      - polishing a 400 gp chain of office
  - name: furnace ox
    plural: furnace oxen
    level: 4
    number: d2
    mind: beast
    stats: AC 3 [16], HD 6, hot horns 2d8, Mv 90, Ml 10
    special: A barrel of water stalls it for a turn.
    doing:
      - eating the door, plank by plank
      - dozing, banked and ticking
      - dripping molten silver from the nose
  - name: sewer sphinx
    level: 4
    number: d2
    mind: person
    stats: AC 4 [15], HD 5+2, 2 paws d8, Mv 120, Ml 8
    special: Pays 100 gp for a riddle it cannot solve.
    doing:
      - trying to recall an answer
      - batting a skull around the floor
      - lying on the very thing the party wants
