format: 1
visits:
  - name: Spite Peel
    walls: stone
    closer: The neighbor is long dead, so a shot now flies to his great-grandson, also Rab Tulk, who is four. The bolt is in 5.
    way-in: A door on the blind side opens on 1. A window, twelve feet up, admits a climber to 4. The three floors are drawn side by side, from the ground up.
    passages: [south-1 door, 1-2 door, 3-1 stairs, 3-4 door, north-4 narrow, 5-4 stairs]
    nook: 2
    rooms:
      - name: Loyalty Porch
        at: 0,4
        size: 5x3
        features: [statue]
        look: A wooden statue of a smiling man bristles with darts.
        search: Its base reads “Rab Tulk, who did not wave back.” Whoever hits the statue (AC 9 [10]) has +1 to hit in this tower.
      - name: Unopened Post
        at: 0,0
        size: 5x3
        features: [crates]
        look: A crate holds forty parcels, all addressed in one cheerful hand. None has been untied.
        search: Each is a jar of honey from the Tulks, asking for peace. Six are still good, and heal d4. The silver bolt cannot harm a target who holds a jar.
      - name: Forty Attempts
        at: 8,4
        size: 5x3
        features: [rack]
        look: Crossbows hang along a rack, each a size larger than the last. Two are still spanned, and one of those is creaking.
        search: "The creaking bow bursts at a touch: save or take d8. The other (90 gp) shoots for d10, every third round. A five-foot crank hangs beside them, and fits the great bow in 5."
      - name: Watching Room
        at: 8,0
        size: 5x3
        features: [shelves]
        look: Shelves of diaries flank a spyglass, which is bolted to the window sill.
        search: The glass is worth 100 gp. The second diary records that the other tower, a mile off, fell on Rab Tulk, burying 120 gp under its hearth. The coin is still there. The next entry reads, “He is shamming.”
      - name: The Long Answer
        at: 16,0
        size: 5x7
        features: [machine]
        look: A crossbow as big as a barn door hums in a machine of pulleys. A skeleton sits behind it, with one finger out.
        search: The silver bolt (600 gp), engraved RAB TULK, lies in the bow. The string lashes whoever lifts it (6d6, save for half), unless slackened by an hour’s cranking. The ratchet has an empty socket for the crank from 3. If jostled, the skeleton sags, and fires the bow a round later. A shot finds young Rab at any distance.

  - name: Wheal Patience
    walls: mine
    closer: The fire calls for help in men’s voices. The sealing order is in 6.
    way-in: Nine widows come at noon. Their rope lowers one person at a time to 1. Rungs inside the chimney descend to 5, and burn bare hands for d4.
    passages: [north-1, 1-2, 1-3, 3-4 narrow, 3-5, 5-6, north-5 narrow]
    nook: 4
    rooms:
      - name: Dinner Landing
        at: 0,0
        size: 4x3
        shape: ragged
        features: [table]
        look: Thirty places are laid at a plank table. Sooty bare footprints come and go.
        search: "Food left here is gone in a turn, and paid for with 5 gp of ore, up to 50 gp in all. Chalked on the table: “Do not let us out. Love to all.”"
      - name: Night Shift
        at: 0,5
        size: 4x3
        shape: ragged
        features: [barrels]
        look: Barrels of ore stand by picks with charred handprints on the hafts.
        search: The ore (240 gp) is marked with widows’ names. Fire does 1 more damage a die to whoever takes it, until the widows have it.
      - name: Fire Road
        at: 6,0
        size: 7x3
        features: [rails, cart]
        look: Rails run to a cart of wet clay. Small flames along the roof lean toward you.
        search: Torches here whisper, and beg to be set down near wood. There are three loads of clay; each closes a breach in 6 in a round.
      - name: The Thirty-First
        at: 7,5
        size: 3x3
        shape: ragged
        features: [beds]
        look: A boy’s cap hangs over a short bed, not even singed.
        search: "Scratched on the wall: “I saw Master bring the lamp oil. Davy.” Davy, now sixty, lives a mile off, and will testify if shown his cap."
      - name: Water Main
        at: 15,0
        size: 5x3
        shape: ragged
        features: [machine, pool]
        look: A pumping machine stands over a black pool. Its hose runs south, and its handle is padlocked.
        search: An hour’s pumping by four people drowns the fire. As they work, its voices plead with them by name. The padlock bears the owner’s crest, and breaks in a turn.
      - name: The Seal
        at: 14,5
        size: 7x4
        shape: ragged
        facing: south
        features: [rubble]
        look: A wall of mortared rubble glows red. A paper is nailed to it, and behind it men scream for help.
        search: "The paper is the sealing order, and is safe to take. Dated before the fire, it would hang the owner, Jabez Coad, who lives three miles off as a great benefactor. A knock gets a knock back: thirty dead men are bracing the wall. A turn’s digging breaches it, and fire then fills one more room each turn (2d6 a round). Once the fire is drowned, the dead men lie down."

  - name: Queen’s Howe
    walls: rock
    closer: The chariot is drawn by invisible ghost horses. One wears the bridle, in 5.
    way-in: The rutted door to 1 swings wide for a turn at midnight and at dawn; otherwise it takes a combined Strength of 30. A badger’s sett on the north side is a crawl to 3.
    passages: [west-1 double, 1-2, 2-3 narrow, 3-4, 2-5, 4-5, 5-6 narrow, north-3 narrow]
    nook: 3
    rooms:
      - name: Wheel Wash
        at: 0,5
        size: 3x3
        features: [stream]
        look: Two ruts ford a stream. Both walls are deeply scored at knee height.
        search: The chariot’s scythes pass at midnight and dawn, for 3d6 to anyone on the floor. A ledge along the north wall is safe.
      - name: Turning Ground
        at: 4,4
        size: 6x5
        shape: round
        features: [pillars]
        look: Ruts loop between pillars. Fresh wheat lies where it fell.
        search: The chariot slows here. Leaping aboard takes a Dexterity check; failure does d6. The chariot tours four counties by dawn.
      - name: Horses’ Portion
        at: 5,0
        size: 4x3
        shape: round
        features: [bones, barrels]
        look: The bones of two ponies lie stretched toward a barrel, just out of reach.
        search: It holds six feeds of oats, still sweet. The ponies wear gilt shoes (80 gp in all).
      - name: Old Border
        at: 12,0
        size: 4x3
        shape: octagon
        features: [table]
        look: A stone table is modeled into hills. A bead creeps along a groove around them.
        search: The groove is tonight’s route. Cutting a new one sends the chariot, once, through any house or army within thirty miles.
      - name: Chariot Bed
        at: 11,4
        size: 6x5
        shape: octagon
        facing: east
        features: [cart, tomb]
        look: A scythed war cart stands by a queen’s open tomb. Its harness hangs in the air, and something is breathing. A living girl clings aboard.
        search: The bronze bridle on the left horse takes three rounds to unbuckle, which ends the rides. A living horse that wears it never tires by night. Unless first fed oats from 3, the horses stamp for a round, then bolt over the thief (3d6). They also bolt if the queen’s gold armlet (200 gp) is touched. The girl’s father pays 60 gp for her return.
      - name: Driver’s Niche
        at: 18,5
        size: 3x3
        shape: round
        features: [bones]
        look: A girl’s bones crouch with both fists out. The wall is clawed.
        search: She was buried alive. Her red wrist straps let a wearer steer the chariot for one night, but not stop it.

  - name: Saint Crook’s
    walls: stone
    closer: Any sheep that hears the gospel gains a soul, and tells others. The book is in 6.
    way-in: The sheep gate into 1 is three feet high. Rooms 4 to 6 are the crypt. A tilted headstone, reading “She Was Not Lost,” hides steps down to 4.
    passages: [west-1 narrow, 1-2 door, 1-3, 5-4 door, 3-4 stairs, 5-6, south-4 stairs]
    nook: 2
    rooms:
      - name: Counting Gate
        at: 0,0
        size: 7x3
        features: [pews]
        look: Very low pews face a hay rack. A crook hangs from the roof, and dips over each who passes.
        search: Whoever passes under it understands sheep until dawn. A ewe driven under the crook gains a conscience, and asks what became of her lambs.
      - name: Priest’s Supper
        at: 2,4
        size: 3x3
        features: [table]
        look: A skeleton in a cassock sits at a table, before a turnip.
        search: "His confession is under a silver plate (90 gp): he lapsed once, and ate the deacon, a ram. It ends, “One day’s fast, and the altar forgives.”"
      - name: Dipping Font
        at: 8,0
        size: 4x3
        shape: apse
        facing: east
        features: [pool]
        look: A ramp dips through a pool that smells of tar and incense.
        search: Ducking under lifts one curse, once per bather. For a week, the bather must save to act differently from the rest of the party.
      - name: Elders’ Fold
        at: 8,5
        size: 4x3
        shape: niches
        features: [tomb]
        look: Small tombs huddle together. Each bears a verse, and a horned skull in a silver bell.
        search: The six bells fetch 30 gp each. The skulls lower their horns as a hand nears, and butt a thief for d8 (save).
      - name: Wolf’s Trial
        at: 13,5
        size: 3x3
        features: [cage]
        look: A wolf’s skeleton sits in a cage. Twelve tufts of wool cling to a jury box.
        search: A slate gives the verdict, “Forgiven,” but no sheep could work the latch. Whoever opens the cage is followed by the wolf’s ghost, which blocks the next bite aimed at them.
      - name: The Good Pasture
        at: 17,1
        size: 4x7
        shape: apse
        facing: north
        features: [altar]
        look: Living grass runs up to an altar of rock salt, licked into the shape of a shepherd.
        search: The gospel lies beneath, and slides out only for someone who has gone a day without meat. It is in hoofprints on sheepskin, and anyone who passed under the crook in 1 can read it. Any town’s butchers would pay 400 gp to burn it. The altar rocks if pried at, and a second try topples it for 2d6.

  - name: Cupel House
    walls: stone
    closer: Sitters regain a hit point for each 10 gp that they swallow of the very coins that they bled. The needle is in 5.
    way-in: The lodgers’ door, with a card offering “Rooms, Hearty Board, No Invalids,” opens on 1. A slag chute climbs to 6 (Dexterity check, or slide back for d4).
    passages: [south-1 door, 1-2 door, 1-3 door, 2-4 door, 4-5 door, 5-6 secret, 3-5 locked, east-6 narrow]
    nook: 2
    rooms:
      - name: Weighing-In
        at: 6,4
        size: 3x3
        features: [machine]
        look: A weighing machine stands by the coat pegs. Portraits of lodgers grow paler from left to right.
        search: It prints the user’s value, at 10 gp a hit point. A coat holds thick gloves, and the key to the locked door in 3.
      - name: Hearty Board
        at: 0,3
        size: 5x4
        features: [table, hearth]
        look: A table stands by a hearth. Every chair has side rails.
        search: Four black puddings hang in the flue, and each heals d6.
      - name: Counting Parlor
        at: 10,4
        size: 4x3
        features: [chest]
        look: An iron chest sits among armchairs. It is warm, and has a pulse.
        search: Its 230 gp in silver coins crawl toward whoever bled them.
      - name: Second-Best Room
        at: 1,0
        size: 5x2
        features: [beds]
        look: The beds have dark red sheets. In one lies a young man, white as a wasp’s nest.
        search: Perrin has 1 hit point and 90 gp. He needs 10 gp more for his mother’s lease, and begs to be carried to 5. Sitting would kill him; swallowing his coins would cure him.
      - name: The Paying Chair
        at: 7,0
        size: 7x3
        features: [throne, forge]
        look: A deep, soft throne stands by a forge. A glass tube leads from its arm to a coin mold.
        search: "A sitter bleeds 1 hit point a round, and it feels lovely: save to get up. The chair fails after yielding 500 gp. The needle unscrews from its arm, but does d4 to an ungloved hand. On its own, it draws poison out of a wound. Gray footprints end at a panel in the east wall, a secret door to 6."
      - name: Furnace Foot
        at: 15,0
        size: 4x4
        shape: round
        features: [statue]
        look: A gray statue of a stout man has one sleeve rolled up. Sweet dust furs everything, including a dead cat.
        search: This is the alchemist, who hid silver in his own veins. Scraping him yields 70 gp, and his eyes follow the knife. Whoever stirs the dust saves or is at −2 to hit for a day.

  - name: The Gowk Hole
    walls: cave
    closer: The clans are the Garrows and the Tulks, and the treaty’s terms would end their feud. It is in 5.
    way-in: The funnel drops forty feet to 1, and is too slick to climb without a rope. The secret way out, a crack behind a rowan marked with two knotted plaids, ends at a hidden door into 6.
    passages: [north-1, 1-2, 1-3, 3-4, 2-4 narrow, 4-5, 5-6 narrow, east-6 secret]
    nook: 2
    rooms:
      - name: Catching Ledge
        at: 1,0
        size: 4x3
        shape: cave
        features: [nest, stream]
        look: A nest of heather lies by the falling stream. A board says “You Are Not Dead.”
        search: Falling here is harmless. Each turn, on 1 in 6, the stream brings down a boulder, heard a round ahead (2d6).
      - name: The Unlucky
        at: 0,5
        size: 5x3
        shape: cave
        features: [coffins]
        look: A knife lies on each of three coffins.
        search: "Each knife is labeled with the murderer who used it: Dand Garrow, Sim Garrow, Hew Tulk. Each man farms within three miles, and would pay 100 gp for his, or send cousins to take it."
      - name: Echo of Home
        at: 7,0
        size: 4x3
        shape: cave
        features: [pool]
        look: A young man sits by a pool. Farmyard voices come down a crack.
        search: Ewan’s mother talks to him each dusk, believing him dead. He gives a brooch (60 gp) to have her told, which would break the oath of secrecy asked in 5.
      - name: Wedding Floor
        at: 7,4
        size: 6x5
        shape: cave
        features: [stalagmites]
        look: Couples sit among stalagmites hung with torn plaid. The fiddle stops.
        search: The couples (AC 9 [10], HD 1, hp 4, dirk d4, Mv 120, Ml 10) feed anyone who takes off clan colors. They fight only to stop someone who means to betray them.
      - name: Treaty Rock
        at: 15,5
        size: 5x4
        shape: cave
        features: [table, hearth]
        look: An old man and woman sit at a stone table, by a hearth. A sheepskin is pegged out before them.
        search: Isbel Garrow and Tam Tulk ask each visitor, “Who threw you?” They keep the thumbprinted treaty, by which each clan rears the orphans that it made. They lend it to anyone who swears to read it to both chiefs, and to tell nobody who is alive below. The chiefs live three miles off, east and west.
      - name: Cradle Shelf
        at: 16,0
        size: 4x3
        shape: cave
        features: [beds]
        look: A thin baby lies in a bed made from a breastplate. Her parents watch her.
        search: She needs daylight within the month. For a promise to find her a home, they show the way out, behind a slab where the candle flickers.

  - name: Dun Ravel
    walls: timber
    closer: Each room visited uses a turn. The attack comes on the sixth turn, and does d6 a round until the visitors leave. The horn is in 5.
    way-in: The spiral ends at 1, at dusk, in a smell of roast ox. Anyone who climbs straight across drops ten feet into 2 (d6), in the present day, and sees only shadows among nettles.
    passages: [south-1, 1-2, 2-3, 3-4, 4-5 door, 5-6 door, north-3 locked]
    nook: 2
    rooms:
      - name: Seventh Ring
        at: 8,6
        size: 8x3
        features: [brazier]
        look: A brazier is burning, or is a ring of rust, depending on which eye you shut.
        search: Fleeing back here takes a round a room. Whatever is carried out never reappears.
      - name: Overstayers
        at: 1,5
        size: 5x4
        shape: round
        features: [bones]
        look: Ancient bones lie among nettles, in this year’s boots.
        search: These looters went back for more. They clutch 220 gp of plate, which takes a turn to pull free. One kept a tally of turns, which stops at seven.
      - name: Unbarred Postern
        at: 1,0
        size: 4x3
        features: [barrels]
        look: Barrels have been rolled away from a hatch. A swordsman leans by it, whistling badly.
        search: The chief’s brother (AC 6 [13], HD 3, hp 13, sword d8, Mv 120, Ml 7) has the key to the hatch, and a 100 gp bribe to let the attackers in. Stopping him delays the attack three turns.
      - name: Ox Roast
        at: 6,0
        size: 5x3
        features: [hearth]
        look: An ox turns over a hearth. A scullion mouths each word just before you say it.
        search: Oda remembers every time that she has died here. She tells of the traitor in 3 and the thread in 6, if promised a way out.
      - name: The Last Feast
        at: 12,0
        size: 5x5
        shape: round
        features: [throne, table]
        look: A chief stands at his throne, toasting a table of forty guests. Nettles show through them.
        search: The chief asks the strangers why his hounds are whining. He gives his horn to whoever tells him truthfully how tonight ends. If lied to, he keeps it until a spear kills him in the attack. Ale from it makes six people fearless for one fight.
      - name: Weaver’s Corner
        at: 18,1
        size: 3x3
        shape: round
        features: [machine, beds]
        look: Two children sleep in a bed, by a loom. One thread of its cloth runs back to its own beginning.
        search: Cutting the thread makes this night the last, and the dead can rest. Anyone carried out by the spiral lives on in the present.

  - name: Stamp Mill
    walls: mine
    closer: A brass cam makes the stamps pause. It and the silver are in 6.
    way-in: "The mill’s open front is 1. The tailrace leads to 4: it is two rounds underwater, and too tight for a pack or any load of silver."
    passages: [west-1, 1-2, 2-3, 2-4 stairs, 3-5 door, 3-6 door, south-4 narrow]
    nook: 0
    rooms:
      - name: Twelve Stamps
        at: 0,1
        size: 6x2
        features: [machine]
        look: A machine drops twelve iron-shod beams in turn. A hopscotch grid is chalked beneath them.
        search: Anyone crossing must save or take 3d6. The pause follows the words “and Mother comes home.” Those who run then need no save, unless they carry silver; with up to fifty pounds of it, they save at +4.
      - name: Dancing Gravel
        at: 7,0
        size: 4x4
        shape: ragged
        features: [rubble]
        look: Heaps of rubble hop with every thud.
        search: The din drowns speech, and spells fail on 2 in 6. A boot lies here, four feet wide and as thin as a pancake.
      - name: Dinner Place
        at: 12,1
        size: 4x3
        shape: ragged
        features: [table]
        look: A child’s stool stands at a table whose legs are sunk in sand. It is almost quiet here.
        search: A bundle holds a stale pasty and a skipping rope. Whoever skips with it for a turn saves at +2 in 1.
      - name: Headrace
        at: 5,6
        size: 6x3
        shape: ragged
        features: [stream, machine]
        look: A stream drives a great wheel in its machine. The sluice lever is bent.
        search: "A combined Strength of 40 holds the sluice shut, and stops the stamps. In d6 rounds it groans, and bursts for good: 2d6 to anyone here, and the stamps restart."
      - name: Millwright’s Desk
        at: 13,6
        size: 3x3
        features: [table]
        look: Plans cover a table, weighted with a child’s clogs. Music is penciled under every gear.
        search: The millwright timed the stamps so that his daughter could bring his dinner. All four verses are here, with the pause marked in red.
      - name: Cam House
        at: 17,0
        size: 4x6
        shape: ragged
        features: [machine, chest]
        look: A shaft turns in its machine, tripping lever after lever. An iron chest shudders across the floor.
        search: The chest holds the silver, which weighs 300 pounds. The brass cam on the shaft is worth 200 gp to a millwright. Knocking it off takes a Dexterity check (or take 2d6), unless the sluice in 4 is shut. Without it, the stamps never pause again.

  - name: The Pit Mother
    walls: rock
    closer: She still guards two hundred miners. The first miner’s finger is in 5.
    way-in: A lead door between her knees opens on 1. A crack in the hem of her apron leads to 3. The shrine runs back into the hill.
    passages: [south-1 door, 1-2, 2-3, 1-4, 3-5 narrow, 4-5 door, west-3 narrow]
    nook: 4
    rooms:
      - name: Pledging Block
        at: 8,6
        size: 3x3
        shape: apse
        facing: north
        features: [altar]
        look: A hatchet lies on a low altar. Bandages are rolled beside it, some quite new.
        search: Whoever leaves a finger (d4 damage) can never be hurt by falling stone. A slate, dated this month, lists the working miners.
      - name: Little Galleries
        at: 2,5
        size: 5x4
        shape: octagon
        features: [table]
        look: A vast table holds every mine in the hills, modeled in lead. Specks of light move along the tunnels.
        search: The specks are miners, and touching a tunnel lets one hear them. Three are trapped in Wheal Jago, a day away, with air for two days. Their families would pay 150 gp to learn where to dig.
      - name: Room of the Spared
        at: 1,0
        size: 6x3
        shape: ragged
        features: [rubble]
        look: Five huge blocks of rubble hang overhead, touching nothing. A name is painted on each.
        search: These are rockfalls that the Pit Mother has stopped. A block can be towed with one finger, and drops for 4d6 when its name is read aloud (save).
      - name: Owners’ Pew
        at: 13,6
        size: 5x3
        features: [pews]
        look: On the ledge of a cushioned pew stands a row of plump, pink, perfect fingers.
        search: They are wax, so their five rings (25 gp each) can be taken without harm to anyone. The owners’ houses have lately begun to crack.
      - name: Three Thousand
        at: 9,0
        size: 9x4
        shape: niches
        facing: east
        features: [shelves, statue]
        look: Thousands of fingers stand on shelves, pressing against the roof. A small statue kneels among them.
        search: The first miner’s finger is between the statue’s lips, and no roof falls on its bearer. Unless a fresh finger is freely given in its place (one from 1 will serve), the shrine collapses in three turns, for 6d6. Sixty rings come off; each fetches 10 gp, and kills d6 miners. A tugged ring brings a distant rumble and a cry of “Who’s there?” and can still be pushed back on.

  - name: Blackmail Gate
    walls: masonry
    closer: The old band is dead, but six new bandits take tolls a mile north. The tokens are in 6.
    way-in: A coin in the slot lifts the latch of 1, and a winch there raises the bars beyond. A drain from the gully comes up in 2.
    passages: [south-1 door, 1-2 bars, 1-3 door, 2-4 door, 2-5 door, 5-6 locked, north-2 narrow]
    nook: 5
    rooms:
      - name: Hat Rack
        at: 7,5
        size: 3x3
        features: [rack]
        look: A rack holds thirty ticketed hats. A notice promises that nothing left here will be stolen.
        search: Whoever steals a hat is robbed by the next three people met.
      - name: Restitution Yard
        at: 6,0
        size: 5x4
        features: [cart, crates]
        look: A cart stands by crates of spoons and quilts. Each item has an address tied on.
        search: These are clients’ goods. Six farms within three miles each pay 20 gp for a delivery.
      - name: Behind the Slot
        at: 2,5
        size: 4x3
        shape: apse
        facing: west
        features: [barrels]
        look: A tin pipe ends above a barrel. A speaking tube hangs beside it.
        search: The barrel holds 85 gp in small change. The tube booms across the gully; a card prompts, “YOU ARE PROTECTED.”
      - name: Captain’s Example
        at: 1,0
        size: 4x4
        shape: round
        features: [cage]
        look: A skeleton in a splendid coat hangs in a cage. A dead hen is tied around its neck.
        search: "The band’s founder was hanged for taking a client’s hen. He hands the key of 6 to anyone who unties the hen. He throttles whoever grabs at his coat (60 gp): d6 a round, until the grabber apologizes."
      - name: Clients’ Refuge
        at: 12,0
        size: 4x4
        shape: round
        features: [beds, hearth]
        look: Clean beds stand around a hearth. The west door is scarred by axes, on the outside only.
        search: Nine bandits died holding it for one farmer’s family. Unseen men guard the sleep of anyone who puts a coin on the mantel.
      - name: Token Vault
        at: 11,5
        size: 5x3
        shape: apse
        facing: east
        features: [chest]
        look: An unlocked chest stands under a row of hanged bandits’ boots. Its lid says “One Part in Ten. Paid Up?”
        search: "The bag of tokens is inside, on 140 gp left by earlier callers. Whoever takes it must leave a tenth of their money. The boots tap their toes during the counting, and know if it is short. Then they drop, and kick the thief to the gate for d6 a round: four rounds, or three at a run."

  - name: Dowser’s Folly
    walls: stone
    closer: A smaller rod, in 6, was cut from the calf of a whale that swims in stone. The mother is rising.
    way-in: A crooked door opens on 1. A skylight in the left tip lets into 3. Rooms 2 and 3 are the forks, and 4 to 6 are cellars.
    passages: [south-1 stuck, 2-1 stairs, 3-1 stairs, 1-4 stairs, 4-5 door, 5-6 door, east-3 narrow]
    nook: 2
    rooms:
      - name: Leaning Lobby
        at: 11,0
        size: 4x7
        shape: octagon
        features: [barrels]
        look: Barrels have all rolled to one wall. A plumb line swings out and back, slowly.
        search: The line swings with the breath of something far below. One barrel holds sixty feet of rope.
      - name: Dowser’s Bedroom
        at: 17,4
        size: 5x3
        shape: apse
        facing: east
        features: [beds]
        look: A bed has been sawn shorter on one side, again and again.
        search: "It hides 70 gp and a diary: “Not silver. She has turned over. She knows what the rod is made of.”"
      - name: Things Found
        at: 17,0
        size: 5x3
        shape: apse
        facing: east
        features: [shelves]
        look: Shelves hold hundreds of tagged thimbles, keys and rings.
        search: The rings fetch 190 gp. One tag, tied to nothing, names the dowser’s wife, Sabra. The rod found her three miles off, where she still sells thread, but he never went after her.
      - name: Blowhole
        at: 5,0
        size: 4x3
        features: [well]
        look: A well has cracked its curb. A low song rises from it, and the ceiling above is deeply dented.
        search: "It sighs, then spouts gravel, every third turn: 2d6 to anyone looking down. Humming the song back quiets it for a day."
      - name: Whaler’s Invoice
        at: 5,4
        size: 4x3
        features: [bones, crates]
        look: Small ribs and flipper bones lie in a crate, crusted with garnets. The floor moans.
        search: These are the calf’s other bones, labeled “One calf, from a quarry.” The garnets fetch 110 gp, but the mother will not take bones that have been stripped.
      - name: The Rod’s Cradle
        at: 0,2
        size: 4x6
        shape: octagon
        features: [machine, pit]
        look: A white fork strains in a brass machine, pointing down a pit. Warm air rises, stops, and rises.
        search: Unclamped, this rod finds whatever its holder names, once a week. The timbers shriek as its first clamp is loosened. Loosening the second springs the tower straight, for 2d6 to anyone not tied down. The mother is ninety feet below. If the bones from 5 are lowered, one great eye looks up, and she leaves.

  - name: Weeping Bridge
    walls: stone
    closer: One of the dead, a laird, wants the stream dammed. He and his signet are in 5.
    way-in: A slab in the roadway covers steps down to 1. One niche on the west side has stopped dripping, and its back is a hidden door to 2. All this is in and under the middle pier.
    passages: [north-1 stairs, 1-2, 1-3, 3-4 door, 3-5, west-2 secret]
    nook: 2
    rooms:
      - name: Waterman’s Step
        at: 6,0
        size: 3x4
        features: [stream]
        look: A thread of stream crosses the floor, in a channel cut for a torrent. Its inner bank is scratched.
        search: Anyone who runs through dams it with silt on 2 in 6. Then the corpses from 3 can get out, until a turn is spent scooping.
      - name: Waterman’s Rest
        at: 0,0
        size: 5x4
        shape: hexagon
        features: [boat]
        look: A skeleton lies in a boat, afloat in a ring-shaped gutter. A spade is across his knees.
        search: The last waterman feared what he might become. With his spade the day’s digging takes three hours.
      - name: Bad Neighbors
        at: 10,0
        size: 5x4
        shape: niches
        features: [coffins]
        look: Coffins stand under separate drips, like people waiting in the rain. Rings glint through the cracks.
        search: Each of twelve holds a corpse (AC 7 [12], HD 2, hp 9, claws d6, Mv 90, Ml 10) with a 20 gp ring. A corpse can move d4 rounds after its drip is blocked, even by a reaching arm. They loathe the laird, and gladly tell that a splash of water breaks his grip.
      - name: The Mistake
        at: 11,5
        size: 3x3
        shape: coffin
        facing: south
        features: [coffins]
        look: Someone in a white coffin is humming a lullaby, and losing her place.
        search: She left her grave only to look in on her baby, who is now eighty, and lives a mile downstream. Carried over the water for one visit, she crumbles, leaving a locket (90 gp).
      - name: The Laird’s Island
        at: 16,0
        size: 6x5
        shape: hexagon
        facing: east
        features: [tomb, stream]
        look: A chained tomb stands in a loop of stream, silted nearly shut. A hand hangs out, tapping a finger.
        search: The laird (AC 6 [13], HD 4, hp 18, grip d6, Mv 0, Ml 12) wears the signet. Any order sealed with it is obeyed by one walking corpse, once a night. Pulling it off takes Strength 16; he grips anyone weaker (d6 a round) until splashed with water. He trades it for one shovelful of mud in his stream, and keeps his word. That mud frees every corpse in the bridge at dusk.

  - name: The Iron Mole
    walls: mine
    closer: The engine’s nose stopped inside a barrow, 6, whose dead king keeps the inventor as cupbearer.
    way-in: A hatch in the rusted tail opens on 1. A ladder inside a nine-foot molehill goes down to 3. A drive chain runs along the tunnel to the nose, which went on alone.
    passages: [west-1 steel, 1-2, 2-3, 2-4 door, 3-5 door, 3-6, north-3 narrow]
    nook: 4
    rooms:
      - name: Winding Deck
        at: 0,1
        size: 4x3
        shape: apse
        facing: west
        features: [machine]
        look: Six handles stick out of a machine. Its chain is taut.
        search: Winding takes a turn, and drives the nose clean through 6, freeing everyone there. It does 3d6 to anyone at the cone. Then the chain snaps for good.
      - name: Bit Shop
        at: 5,1
        size: 3x3
        features: [forge, rack]
        look: Ruined drill heads fill a rack by a forge. There is no flue.
        search: The wrench for the cone hangs here. A lit forge chokes everyone in two turns (d6).
      - name: Spoil Gallery
        at: 9,1
        size: 6x3
        shape: ragged
        features: [rails, cart]
        look: A cart on rails stands among bulging sacks, each stenciled GOLD.
        search: They hold clay. A turn of sifting finds a barrow coin, stamped with a blind king. There are three, and each lets one person out of 6.
      - name: Crew’s Hammocks
        at: 3,5
        size: 5x3
        shape: ragged
        features: [beds]
        look: Beds hang in gimbals. Every nightshirt has one very wide sleeve.
        search: "The crew fled, leaving a note: “Master went to ask the way.” Two doses of liniment each let one person do the winding of three."
      - name: Pilot Model
        at: 11,5
        size: 3x3
        shape: ragged
        features: [cage]
        look: A clockwork mole butts against its cage.
        search: Freed, it burrows to the nearest small gem and swallows it. A ruby (50 gp) rattles inside.
      - name: The Nose
        at: 16,0
        size: 6x6
        shape: round
        facing: east
        features: [machine, tomb]
        look: A glittering machine has its tip through the wall of a tomb. Inside, a man in goggles pours wine for a blind, dead king.
        search: Nobody leaves the tomb without a coin from 3, unless the engine is wound in 1. The nose cone (900 gp) unscrews only from within the tomb, in a turn with the wrench from 2, or three without. The inventor, Theophilus Fallowes, begs someone to hold his jug. The taker becomes cupbearer, and no coin frees a cupbearer. The king (AC 5 [14], HD 4, hp 18, sword d8, Mv 60, Ml 12) fights only if his cup runs dry, or the cone or his gold dishes (300 gp) are taken.

  - name: Blue John’s
    walls: cave
    closer: The sleepers and the lamb are in 5. There is a cure, but only enough for one person.
    way-in: The banded mouth opens on 1. A sparkling seep, lower down, is a crawl to 4 that leaves clothes stiff and purple.
    passages: [west-1, 1-2, 2-3, 2-4 narrow, 3-5, 4-5, 5-6 narrow, south-4 narrow]
    nook: 2
    rooms:
      - name: Umbrella Stand
        at: 0,1
        size: 3x3
        shape: cave
        features: [rack]
        look: Umbrellas lean on a rack, turned to purple glass. Notes are tucked among them.
        search: Twelve families each offer 20 gp to have a relative brought home, most within three miles. One asks after “our Annis, who had a lamb with her.”
      - name: Boot Orchard
        at: 4,0
        size: 5x5
        shape: cave
        features: [stalagmites]
        look: Boots and teapots hang among stalagmites, each under a drip.
        search: "Five are gemstone right through (25 gp each), and nobody will buy more such trinkets. A careless tug brings down d4 more, for 1 damage each."
      - name: Blue John
        at: 11,0
        size: 4x3
        shape: cave
        features: [throne]
        look: An old miner sits on a throne of dripstone, gem to the breastbone. He asks if his hat is still there.
        search: He has lasted nine years by leaning his head out of the drip. For tobacco he says that the shepherdess in 5 is Annis, and tells of the cure in 6, which he wants for himself.
      - name: The Source
        at: 5,6
        size: 6x3
        shape: cave
        features: [crystals, stream]
        look: A violet stream slides over crystals. A trout hangs in it, caught in the middle of a turn.
        search: "A drink heals d8, and leaves a gemstone scar. Each further drink stiffens the drinker for good: −2 Dexterity."
      - name: The Dozen
        at: 12,4
        size: 6x5
        shape: cave
        features: [statue, pool]
        look: Purple and gold statues sit around a violet pool, with their chins on their chests. It is hard not to yawn.
        search: The lamb (250 gp) lies in a shepherdess’s lap, and she lets go if called Annis. Anyone near her saves each turn, or sleeps until shaken. If the whole party sleeps, a carter finds them in d6 days, each with −1 Dexterity. Each statue weighs 400 pounds. After two are sold, their kin get the sellers outlawed, and nobody buys more.
      - name: Sour Corner
        at: 19,4
        size: 3x3
        shape: cave
        features: [pool]
        look: A yellow pool fizzes. The rock around it is plain gray.
        search: Twelve hours’ soaking turns one person from gemstone back to flesh. Every family will ask who was chosen, and why.

  - name: Ninefathers
    walls: rock
    closer: Both clans’ grandmothers know, and have killed to hide it. The proof is in 4.
    way-in: The Garrow door, under a ram facing left, opens on 1. The Tulk door, at the other end, has a ram facing right, and opens on 2.
    passages: [west-1 door, east-2 door, 1-3, 2-3, 3-4 door, 4-5 narrow, 4-6 narrow]
    nook: 5
    rooms:
      - name: Clan Threshold
        at: 0,0
        size: 5x3
        shape: apse
        facing: west
        features: [statue]
        look: A statue of the First Garrow scowls here. Its badge is of newer stone.
        search: The badge turns on a pin, and has the Tulk ram on its back.
      - name: Hall of Noses
        at: 16,0
        size: 5x3
        shape: apse
        facing: east
        features: [shelves]
        look: Death masks fill the shelves. It is all the same nose.
        search: A mask passes its wearer as a cousin in either clan, by lamplight. Three are silver (80 gp each).
      - name: Curtain Hall
        at: 6,0
        size: 9x3
        features: [pews]
        look: Pews stand back to back, parted by a curtain that is darned from both sides. A seed cake is set out.
        search: The curtain’s hem lists each clan’s visiting days, initialed by both grandmothers. The cake is fresh, and dead mice lie under it. An eater saves or takes 2d6.
      - name: Nine Coffins
        at: 5,5
        size: 11x3
        shape: niches
        features: [coffins]
        look: Coffins line the walls, each with one name at the head and another at the foot. Embroidered linen runs from lid to lid.
        search: The linen is one shroud, bearing the family tree. Cut, it proves nothing. Drawing it out takes nine rounds, and in each a corpse asks, “Whose child are you?” Any answer but “Yours” earns a blow (d6). The dead never leave their coffins, and the last one weeps if answered rightly.
      - name: Those Who Saw
        at: 0,5
        size: 4x3
        shape: round
        features: [bones]
        look: The bones of two young men sit together, in different plaids. Each has a knife in the back.
        search: They meant to tell. Each knife bears the badge of its victim’s own clan. One man scratched on the floor, “It was Gran.”
      - name: The Nine Mothers
        at: 17,5
        size: 4x3
        shape: round
        features: [tomb]
        look: One plain tomb bears nine women’s names. Two fresh posies lie on it.
        search: Whoever reads the names aloud is not questioned in 4. The grandmothers, who hold their clans’ purses, come each dusk with four clansmen (AC 7 [12], HD 1, hp 4, spear d6, Mv 120, Ml 8), who later ambush anyone paid for silence.

  - name: Hush Level
    walls: mine
    closer: A clash of metal is as bad as a shout. The pick is in 6, with the one miner who did not get out.
    way-in: The felt door to 1 opens without a sound. A sandy rabbit hole slides down to 3, and pebbles fall at every grunt.
    passages: [west-1 door, 1-2, 2-3, 2-4, 4-5, 4-6, north-3 narrow]
    nook: 3
    rooms:
      - name: Slipper Room
        at: 0,5
        size: 3x3
        features: [shelves]
        look: Felt slippers fill the shelves. Dust sifts down as you breathe.
        search: A sign warns against shouts and clashing metal. There are slippers and weapon muffles for eight.
      - name: Muffled Stable
        at: 4,5
        size: 5x3
        shape: ragged
        features: [cart]
        look: A cart with quilted wheels stands by a manger.
        search: The cart moves 400 pounds in silence, but a bright new wire shows where a rival prospector hung a bell beneath. Its first ring drops the roof.
      - name: Sneezing Room
        at: 4,0
        size: 4x3
        shape: ragged
        features: [barrels]
        look: Barrels lie on their sides, lined with fleece. Each has a hole the size of a head.
        search: Miners came here to cough, laugh or grieve. An empty barrel, worn on the head, muffles hiccups. A corked one holds ten years of screams, and drops the roof wherever it is broken.
      - name: Hanging Acre
        at: 10,3
        size: 6x6
        shape: ragged
        features: [pillars]
        look: Thin pillars of stacked slate hold up a roof that sags like wet canvas.
        search: Even speech drops it here, on 1 in 6. A cord runs from the pillars to a safe corner. One tug fells them, for 4d6 to all outside that corner, and blocks the room for a day.
      - name: Chapel of Whispers
        at: 11,0
        size: 5x2
        shape: apse
        facing: east
        features: [bell]
        look: A bell hangs from the roof, knitted from gray wool.
        search: Swinging it makes silence here and in 4 for three turns. No noise drops the roof, and no spell can be spoken.
      - name: Hiccup Face
        at: 17,4
        size: 4x5
        shape: ragged
        features: [crystals, rubble]
        look: Silver crystals cover the wall like frost. An arm sticks out of the rubble, and jerks a little, now and then.
        search: The hand holds the pick, which silently cuts 100 gp a turn from this seam, for eight turns. Whoever takes it catches the dead man’s hiccups, and must save each turn or bring down the roof. Only a fright cures them. Freeing the body quietly takes three turns, and his four workmates, a mile off, pay 60 gp for it.

  - name: Fane of Amends
    walls: rock
    closer: Unless the debtor, Black Hob, pays 120 gp, everyone raised here dies in twelve days. The counterweight is in 6.
    way-in: Steps under the great scales go down to 1. A hatch behind one column, for bashful killers, leads to 4.
    passages: [north-1 stairs, 1-2, 2-3 door, 2-4 door, 2-6 double, 4-5 door, west-4 narrow]
    nook: 4
    rooms:
      - name: Declaration
        at: 8,0
        size: 3x2
        features: [altar]
        look: An altar is worn by the heels of corpses. It is carved “Who Did This?”
        search: Any killer who reads it must save or name the victims aloud.
      - name: Yearly Payments
        at: 7,3
        size: 5x5
        shape: round
        features: [shelves, barrels]
        look: Lamps burn on shelves, above barrels. Several are guttering over one empty barrel.
        search: Each lamp is someone raised, and dies with that person. The empty barrel is marked “Black Hob, 120 gp.” Coins that are not his leap out again, but wages count as his own. He is a bandit of ninety, who begs for work on the road nearby.
      - name: Silver Sink
        at: 13,0
        size: 4x3
        shape: octagon
        features: [pit]
        look: Coins lie around a pit. Far down, something is counting.
        search: They come to 230 gp. If any are taken the counting stops, and the thief loses 1 hit point a day until they are returned.
      - name: Waking Room
        at: 1,5
        size: 5x3
        features: [beds]
        look: Beds stand in pairs, one soft and one hard.
        search: Killers nursed their victims here. A night’s nursing here heals every wound that the nurse dealt.
      - name: Short Weight
        at: 2,1
        size: 3x3
        shape: octagon
        features: [cage]
        look: Something in a cage has a woman’s left side, alive and knitting. The right is bones.
        search: Her husband, Jasper Holm, a maltster two miles off, paid half her weight in plated lead. She begs to have the other 75 gp collected, and can explain the counterweight in 6.
      - name: The Beam
        at: 14,4
        size: 7x5
        shape: apse
        facing: east
        features: [machine, dais]
        look: The scales’ machine comes down through the roof to a dais. A green weight creeps along its arm, past twelve notches.
        search: The counterweight (500 gp) passes a notch a day. Unhooking it cancels all debts, sparing everyone already raised, and ends the raisings forever. The arm is bowed with strain, and whips up for 2d6 (save) unless roped down. The scales can raise only one more corpse, at most a week dead, for 150 gp a year from its killer.

  - name: Fiddler’s Sink
    walls: cave
    closer: The music is heard in every room, but plugged ears stop the loss of time. The string is in 4.
    way-in: The green crack leads to 1. A gap behind a thorn bush, where dancers crept out for air, leads to 6.
    passages: [west-1 narrow, 1-2, 1-3, 3-4, 6-5 narrow, 4-6, east-6 narrow]
    nook: 0
    rooms:
      - name: Cloak Heap
        at: 0,3
        size: 4x3
        shape: cave
        features: [rack]
        look: A rack sags with antique cloaks, still wet with rain. A candle burns without shrinking.
        search: Its wax will plug three people’s ears. The cloak pins fetch 120 gp.
      - name: Heirs’ Handiwork
        at: 0,0
        size: 5x2
        shape: cave
        features: [rubble, cart]
        look: Rubble and a cart stand by a half-built wall. Trowels have been dropped in a line.
        search: The heirs came to wall up the cave, and are dancing now. Their coats hold 55 gp, and six pairs of earplugs.
      - name: Supper Interval
        at: 5,3
        size: 4x3
        shape: cave
        features: [table, barrels]
        look: A table of pies steams by a barrel. Empty mugs lie in a trail toward the music.
        search: The pies stay hot for a year. Whoever drinks the ale saves or joins the dance, until dragged out of the hill.
      - name: The Long Reel
        at: 10,1
        size: 7x7
        shape: round
        features: [dais]
        look: Forty dancers whirl in a circle, laughing. On a dais, a gray man weeps over a fiddle with one string.
        search: "The string runs into the fiddler’s shirt: it is his own gut, and cutting it kills him. He gives it up if someone plays a tune through (a Dexterity check, at +4 if taught in 6). Whoever fails replaces him, until freed the same way. Nobody dies while the string is played; outside, it keeps just one invalid alive. Anyone who crosses without dancing is trampled for d6. If the music stops, the dancers go home to claim their farms."
      - name: The Spare Case
        at: 18,0
        size: 4x2
        shape: cave
        features: [coffins]
        look: A fiddle case lies open, as big as a coffin. Three snapped strings are coiled in it, each with a name.
        search: The strings were earlier fiddlers. Burning one gives back a lost day to all who breathe the smoke.
      - name: Sitting Out
        at: 18,3
        size: 4x4
        shape: cave
        features: [pews]
        look: A girl on a pew is rubbing her foot and humming. She asks if the rain has stopped.
        search: Tibby left her baby with a neighbor, and must not be late. She teaches the tune in a turn. Her great-grandson, who farms a mile off, would pay 100 gp to keep her here.

  - name: Seven Lows
    walls: rock
    closer: Each retainer lies helpless, with a 50 gp oath ring. Each ring removed costs the king 1 HD and 4 hp; after the third, he comes from 6 in a turn.
    way-in: Two leaning stones, hung with gray wool, open on 1. A diggers’ trench in a small barrow ends in a hole into 5.
    passages: [west-1, 1-2, 2-3, 3-4, 4-5 narrow, 2-6 door, east-5 narrow]
    nook: 5
    rooms:
      - name: Tally Stones
        at: 0,5
        size: 3x3
        features: [pillars]
        look: Notched pillars stand a sheep’s width apart. A dry voice is counting.
        search: Those who crawl are counted as sheep. The king hears of anyone upright, and cannot be surprised.
      - name: Gray Fold
        at: 4,4
        size: 5x5
        shape: round
        features: [pool, beds]
        look: Transparent sheep crowd a frosty pool. Three white-haired people lie on turf beds, tethered with gray yarn.
        search: The stolen shepherds (2 hp each) warn against taking a third ring. While the king lasts, only bronze cuts the yarn. One lamb here is alive.
      - name: Spear Brothers
        at: 4,0
        size: 5x3
        shape: round
        features: [coffins]
        look: Three coffins of oak hold warriors, each with a ringed hand raised. The tallest mouths “Please.”
        search: Each ring comes off in a round, and something groans. Freed of his ring, the tallest says that the king never strikes anyone who holds a lamb.
      - name: Horse Brothers
        at: 17,0
        size: 4x3
        shape: round
        features: [tomb, pit]
        look: Two riders share a tomb, with their ringed hands clasped. A pit of bronze stakes lies before it.
        search: A jumper makes a Dexterity check or takes d8. The tomb’s lid makes a bridge, and a stake will cut yarn.
      - name: Cupbearer’s Low
        at: 17,5
        size: 4x3
        shape: round
        features: [cauldron]
        look: A boy’s knees show above a cauldron of honey.
        search: He is the sixth retainer, and his ring is at the bottom. Groping for it takes a turn. Tipping the cauldron takes a round, but the clang brings the king in a turn.
      - name: King’s Low
        at: 10,3
        size: 6x6
        shape: round
        facing: east
        features: [throne]
        look: A withered man sits on a chalk throne, in a cape of beaten gold. Six gray cords run from his fist into the walls.
        search: The king (AC 5 [14], HD 7, hp 28, ax d8, Mv 90, Ml 12) wears the cape (900 gp). He drains no levels, but feeds through the cords, and one snaps for each ring taken. He offers his shepherds for three younger ones.

  - name: Blackgrape Vault
    walls: stone
    closer: The vintner must taste any wine offered, and name its hillside. He is never wrong, but a blend baffles him.
    way-in: The bronze door to 1 stands ajar, with a plank laid for barrels. The rest is cellars. A grape chute, under a vine at the back, slides into 4.
    passages: [west-1 double, 1-2 stairs, 2-3 door, 2-4, 4-5 door, 3-6 door, 5-6 door, south-4 narrow]
    nook: 2
    rooms:
      - name: Cooper’s Porch
        at: 0,0
        size: 3x3
        shape: octagon
        features: [barrels]
        look: New barrels stand on end, each as long as a man.
        search: They have air holes. Within the hour, two hired men (AC 9 [10], HD 1, hp 4, mallet d6, Mv 120, Ml 6) roll them to 5, with anyone inside.
      - name: Library of Hillsides
        at: 5,0
        size: 6x3
        shape: niches
        features: [shelves]
        look: Shelves of bottles rise to the roof, each labeled with a slope and a year.
        search: A tasting book lies open. In sixty years, no entry names more than one hillside.
      - name: Family Reserve
        at: 12,0
        size: 4x3
        features: [coffins]
        look: Marble coffins are fitted with taps. One is labeled “My Wife. Not Yet.”
        search: A sip gives one of the corpse’s memories; save or retch for a turn. The wife remembers a servant flogged for mixing two wines.
      - name: Working Vats
        at: 5,4
        size: 4x4
        shape: round
        features: [pool]
        look: Purple froth heaves in a sunken vat. Dead moths lie all around, and a watch shines on the rim.
        search: Bad air lies waist deep. Whoever stoops saves or topples in, for d6 a round. A pole hooks the watch (70 gp) safely.
      - name: Filling Floor
        at: 10,4
        size: 6x3
        features: [barrels, machine]
        look: Barrels lie under the spouts of a machine. A finger pokes from one bunghole.
        search: The three pickers drown at dawn; cutting the hose gains a day. Each lid takes a turn to pry, and brings the vintner on 2 in 6.
      - name: Tasting Room
        at: 17,0
        size: 5x7
        shape: apse
        facing: east
        features: [table]
        look: A gray gentleman sits at a table of silver plate, holding a glass to the candle. His nails are three inches long.
        search: The vintner (AC 5 [14], HD 5, hp 22, claws d8, Mv 90, Ml 9) paralyzes with a hit for three turns (save). His plate is worth 1,100 gp. The cup on his neck names whatever is poured in, but he is too proud to use it. He stakes the pickers on naming a wine, against the challenger’s body. If he loses he pays, and will stake the cup on a second glass.

  - name: Sin Eater’s
    walls: timber
    closer: If slain, Mabon rises at dusk. He and his bowl are in 6.
    way-in: A turn’s digging through loaves clears the door to 1. A corpse hatch in the west gable, barred from outside, opens on 2.
    passages: [south-1 stuck, 1-2 door, 1-3, 3-4 stairs, 3-5 door, 5-6 door, west-2 narrow]
    nook: 2
    rooms:
      - name: Threshold of Loaves
        at: 5,1
        size: 3x3
        features: [table]
        look: A table is piled with bread. A note is tucked into each loaf.
        search: One loaf is fit to eat. The notes confess beatings and thefts. Mabon does the deed to whoever reads one aloud.
      - name: The Clean Dead
        at: 0,1
        size: 4x3
        shape: apse
        facing: west
        features: [coffins]
        look: Lidless coffins are stacked in a deep trench. Every corpse has the face of a sleeping child.
        search: Mabon never comes in, unless the ruby ring (90 gp) on one corpse is stolen. Then he comes for the thief’s best possession.
      - name: Salt Store
        at: 9,1
        size: 3x3
        features: [barrels]
        look: Salt spills from a barrel. Small shadows crowd the edge of the spill, and do not cross.
        search: There are five clean handfuls. A line of it stops any loose sin, including the one in 4.
      - name: What He Could Not Swallow
        at: 9,6
        size: 4x3
        shape: ragged
        features: [well]
        look: Five stones weight the lid of a well. Something underneath asks who is there.
        search: It is a murder, the one sin that Mabon could not swallow (AC 5 [14], HD 3, hp 13, knife d6, Mv 120, Ml 10). It answers one question truly for each stone removed, and gets out after its fourth answer.
      - name: Daughter’s Corner
        at: 13,1
        size: 3x3
        features: [beds]
        look: Stones are lined up on a child’s bed, with faces drawn on.
        search: They were thrown at the house. Mabon sent his daughter away at seven, to spare her his work. Her rag doll is under the pillow. Shown it, he is harmless for a turn, and can speak.
      - name: Mabon’s Board
        at: 17,1
        size: 5x3
        shape: apse
        facing: east
        features: [hearth, table]
        look: A swollen old man, dark as a leech, sits at a table by a dead hearth. He points at his own chest.
        search: "Mabon (AC 6 [13], HD 5, hp 24, throttle d8, Mv 60, Ml 12) attacks whoever reaches for his bowl, or his fees (240 gp) in the hearth. Offered bread and salt, he lies down. Once they are eaten off his chest he rests forever, and the bowl lifts three curses. Each eater takes on a vice for a month: (d4) lying, theft, drink or rage. Save when tempted, or give in."

  - name: Drum Howe
    walls: rock
    closer: Water drips onto the child’s drum, in 6, for a week after rain. It rained yesterday.
    way-in: Three people can lever aside the stone that blocks 1. A badger’s hole on top of the mound is a wet crawl to 4.
    passages: [west-1 stuck, 1-2, 2-3, 2-4 narrow, 3-5, 2-6, north-4 narrow]
    nook: 3
    rooms:
      - name: Step and Stop
        at: 0,3
        size: 3x3
        shape: octagon
        features: [statue]
        look: A chalk statue of a hare has one paw raised. At each distant beat, the paw moves an inch.
        search: Clapping moves it too, as does any steady beat. All chalk things here are alike in this.
      - name: Dancing Floor
        at: 5,3
        size: 7x3
        shape: round
        features: [circle]
        look: A circle of flat flints is worn by small feet. White arms are carved all around the walls.
        search: The flints ring like drums under boots, and the arms swing for d6 (save). Bare feet make no sound.
      - name: Toy Room
        at: 5,7
        size: 4x2
        features: [shelves]
        look: Low shelves hold chalk sheep and boats. One place is empty.
        search: Whoever leaves a toy or sweet hears a giggle, and the warriors’ first blow against that person misses.
      - name: Seep
        at: 8,0
        size: 5x2
        shape: ragged
        features: [pool]
        look: Rain gathers in a milky pool, under roots and daylight.
        search: "The pool drips onto the drum. An hour’s patching of the turf overhead stills the warriors. A drowned robber has a thick felt cloak."
      - name: Robber’s Refuge
        at: 10,7
        size: 4x2
        shape: ragged
        features: [bones]
        look: A thin man crouches on old bones, with his teeth wrapped in rag.
        search: "Dob Liddiard dares not let his teeth chatter. For an escort out, he teaches a lullaby that the mound hums at night: two slow beats, three quick. It makes each warrior save or lie down for a turn."
      - name: Child’s Bed
        at: 15,1
        size: 7x7
        shape: round
        facing: east
        features: [tomb, statue]
        look: Chalk statues with axes pace around a girl’s tomb, heaped with amber. Water drips from the roof onto a drum at her feet.
        search: The warriors (AC 5 [14], HD 2, hp 9, ax d6, Mv 90, Ml 12) attack anyone within twenty feet of her. A cloak tossed over the drum (hit AC 7 [12]) stills them, but soaks through in three turns; gathering the amber takes four. Each turn of it, on 3 in 6, spilled beads drum on the tomb and wake them for d4 rounds. If the drum is carried off, one warrior follows, and obeys whoever beats it.

  - name: Redcap Hall
    walls: masonry
    closer: Quicklime or a held torch dries the cap in two rounds. Any loud noise brings the redcap from 6, clanging, in d4 rounds.
    way-in: The broken gate stands open on 1. A crusted gutter, too tight for a pack, leads to 5.
    passages: [south-1, 1-2, 2-3 door, 2-4 door, 3-5 door, 4-6 door, 5-6 door, south-5 narrow]
    nook: 3
    rooms:
      - name: Boulder Gate
        at: 0,4
        size: 4x3
        features: [rubble]
        look: Rubble lies around a flattened handcart. A boulder teeters overhead, on a chain.
        search: The chain runs under straw in the gateway, and tripping on it drops the boulder for 2d6 (save). It can be reset for the redcap.
      - name: The Run
        at: 0,0
        size: 10x3
        features: [pillars]
        look: A track is worn around the pillars.
        search: The redcap races captives here, and accepts any challenge. He needs twenty feet to stop. A rope between pillars throws him flat for two rounds.
      - name: Masons’ Store
        at: 5,4
        size: 5x3
        features: [barrels]
        look: Barrels stand under a tarpaulin. Bloody bootprints swerve widely around them.
        search: There are six bags’ worth of quicklime. Hitting the cap with one takes an attack roll. Lime burns wet skin for d4. A file lies among the trowels.
      - name: Waiting Cage
        at: 11,0
        size: 4x3
        features: [cage]
        look: Five gray travelers are chained in a cage. Each has a number chalked on the forehead.
        search: Number three, Alison Reed, will not survive tonight. They know of the noon nap. Each chain takes a loud turn to break, or a quiet round with the file from 3.
      - name: Wet Room
        at: 11,4
        size: 4x3
        features: [pool]
        look: Leeches crowd a shallow pool, each as fat as a purse.
        search: If his cap starts to dry, the redcap runs here and bursts one over it. A bag of lime kills them all. Wading costs d6 hp.
      - name: Dipping Room
        at: 16,0
        size: 4x7
        facing: east
        features: [throne, cauldron]
        look: A throne stands by a crusted cauldron. Purses hang on the wall in rows.
        search: The purses hold 800 gp. The redcap (AC 4 [15], HD 4, hp 18, pike d10, Mv 180, Ml 10) sits here, and naps for an hour at noon, with the cap on. He frees any one prisoner in exchange for two fresh ones. His iron boots come off only when he is dead, and let anyone run at Mv 180, deafeningly.

  - name: The Glass Dun
    walls: rock
    closer: The drake, in 5, breathes (3d6, save for half) at any reflection of itself. After its third breath in a day, it sleeps for six turns.
    way-in: The slumped gate to 1 is so slick that it must be crawled. A burst bubble in the wall opens on 4; pad its edge, or take d4.
    passages: [west-1 narrow, 1-2, 2-3 door, 3-4, 2-5, 4-5, 5-6, south-4 narrow]
    nook: 3
    rooms:
      - name: Last Stand
        at: 0,0
        size: 3x3
        shape: round
        features: [statue]
        look: Spearmen stand like statues in green glass. Soot coats all but one shield, and a fresh scorch surrounds that.
        search: A pot of soot and grease will dull six suits of armor. Anyone left shining draws the drake’s fire.
      - name: Feast Hall
        at: 4,0
        size: 7x3
        shape: octagon
        features: [table, pillars]
        look: Long drips of glass hang from the pillars, over a table. They chime at every footfall.
        search: Running or fighting brings them down, for d6 (save).
      - name: Women’s Room
        at: 3,4
        size: 4x3
        shape: octagon
        features: [chest]
        look: A chest lies under three scaly hides, which are not even singed.
        search: Each hide halves fire damage. The chest holds a bronze mirror (40 gp), and rouge that polishes a yard of glass in a round.
      - name: Smith’s Corner
        at: 8,4
        size: 3x3
        shape: octagon
        features: [forge]
        look: Broken hammers lie around a forge. A long iron ladle hangs above.
        search: A scratched picture shows a man ladling treasure from a floor, while a drake sleeps. Without the ladle, digging in soft glass does d6 a turn.
      - name: Floor of Gold
        at: 12,0
        size: 6x7
        shape: octagon
        features: [pool]
        look: A red drake lies on a pool of solid, sooty glass. Where its tail has swept, gold and dead faces show below.
        search: The drake (AC 3 [16], HD 6, hp 27, bite d10, Mv 90, Ml 9) bites anyone within ten feet. Its throat glows before it breathes. A patch polished over the gold reflects the drake, melts under its fire, and stays soft for three turns. Each turn’s digging yields 800 gp, starting with the collar (500 gp). An arm caught as the glass hardens is held until it melts again.
      - name: Cistern
        at: 19,2
        size: 3x3
        shape: round
        features: [well]
        look: Steam curls from a well. The roof above is burned black.
        search: The drake drinks here for two turns at dawn, and wastes one breath on its reflection. A bucketful hardens soft glass at once, even around a claw.

  - name: Slumber Spital
    walls: masonry
    closer: While the hand burns, no sleeper within a hundred feet can wake; only milk quenches it. It is in 6.
    way-in: The one door, to 1, opens to anyone selling stolen goods. A peat hatch at the back, never barred, slides into 5.
    passages: [south-1 door, 1-2 door, 1-4 door, 2-3 door, 4-5 door, 2-6 locked, north-5 narrow]
    nook: 5
    rooms:
      - name: Porter’s Lodge
        at: 6,5
        size: 4x3
        features: [table, bell]
        look: Two men play cards at a table, under a bell. Each keeps jabbing himself with a pin.
        search: Each lookout (AC 7 [12], HD 1, hp 4, sword d6, Mv 120, Ml 7) is dozing on 2 in 6. The bell wakes the gang in two rounds. Its frayed rope snaps on 2 in 6.
      - name: Pilgrims’ Ward
        at: 6,0
        size: 9x4
        features: [beds]
        look: Feather beds line the walls, with swords on the pillows.
        search: Eight robbers, who fight as the lookouts in 1, sleep here by day, and each round of noise wakes one. One is the chief, Moll Gauntry, who wears the key of 6 and a flask of milk; lifting either takes a Dexterity check.
      - name: Taken with the Bed
        at: 11,5
        size: 4x3
        features: [beds]
        look: An old woman sits bolt upright in a carved bed, knitting.
        search: Granny Ulpha woke here a week ago. She knows about the milk, and that the hand in 6 must be shaken in greeting. She will not leave without the bed, for which her sons, two miles off, pay 80 gp.
      - name: Tallow Kitchen
        at: 0,5
        size: 5x3
        features: [cauldron]
        look: Gray fat simmers in a cauldron. The fumes make the eyelids droop.
        search: Anyone who stays a turn saves or sleeps for three. Two candle ends on the rim each hold one sleeper under for an hour.
      - name: Goose Pantry
        at: 0,0
        size: 5x4
        features: [barrels]
        look: Milk pans stand on a barrel. A goose is tethered beside a heap of peat, and draws breath.
        search: The goose screams unless fed within a round, and a lookout comes. There are four pints of milk.
      - name: Almoner’s Vault
        at: 16,0
        size: 4x4
        shape: apse
        facing: east
        features: [crates]
        look: A gray hand stands on crates of stolen goods, with a wick on each finger. It holds itself out to you.
        search: The hand has three nights’ burning left. Unless first shaken in greeting, it crushes the taker’s wrist for d6. Lit here, it keeps everyone in 2 asleep. The loot (1,300 gp) fills a cart, and much of it bears its owners’ names.

  - name: Muirburn Kirk
    walls: stone
    closer: The flame cannot cross anything already burned, so a ring of ash pens it. Its pot is in 5.
    way-in: The west door has burned away, and warm ash lies ankle deep in 1. Bare footprints on the moor lead back to a breach in the side chapel, 3.
    passages: [west-1, 1-2, 2-3 door, 2-4 door, 2-5, north-3 narrow]
    nook: 4
    rooms:
      - name: Starting Line
        at: 0,3
        size: 3x3
        features: [rack]
        look: Dozens of pairs of shoes stand on a rack. White stones cross the floor in a line.
        search: "Whoever steps over barefoot has volunteered to run, and the cult spares that person until the hunt. One boot hides a tinderbox and a note: “Burn your own patch, and stand in it.”"
      - name: Black Nave
        at: 4,3
        size: 10x3
        features: [pews]
        look: Six people in charred cloaks kneel among pews, laying bets. A path of fresh heather runs down the aisle.
        search: The cultists (AC 8 [11], HD 1, hp 4, torch d4, Mv 120, Ml 8) take anyone sooty for a worshiper. The path is the flame’s only way out over the ash, and a round’s sweeping breaks it.
      - name: Runners’ Pen
        at: 10,0
        size: 4x2
        features: [cage]
        look: Four barefoot people sit in a cage, before a good dinner.
        search: The captives are to run two days after the party arrives. The cage takes a turn to force. Edda Roughsedge is lame, and must be carried. She has seen the god swerve around last week’s burn.
      - name: Ash House
        at: 10,7
        size: 4x2
        features: [barrels]
        look: Barrels of gray ash are each chalked with a name and a distance.
        search: These are past runners. One barrel makes a ring twenty feet across, in three rounds. If its name is read out, the ash leaps into a ring by itself.
      - name: The God’s Bed
        at: 15,2
        size: 6x5
        shape: apse
        facing: east
        features: [altar]
        look: A flame the size of a hound lies curled on the altar, beside a bronze pot. Heather and gold are heaped around.
        search: The flame (AC 5 [14], HD 5, hp 22, burn 2d6, Mv 180, Ml 12) wakes if the pot or the offerings (900 gp) are touched, or anyone runs. Once penned it howls, and the cultists bring heather to bridge the ash. Starved for an hour, it creeps into the pot, and serves whoever feeds it, for one turn a week.

  - name: The Treading Floor
    walls: stone
    closer: A wine-soaked shirt and a stagger fool the revelers. Anyone who really drinks must save or join them. The cup is in 5.
    way-in: The sticky purple steps lead to 1. A stone gutter climbs from the terraces to 4, and soaks whoever crawls it in wine.
    passages: [west-1, 1-2, 2-3 door, 2-4 door, 2-5, south-4 narrow]
    nook: 4
    rooms:
      - name: Porch of Welcome
        at: 0,0
        size: 3x7
        features: [fountain, pillars]
        look: Wine runs from a fountain among pillars. A clean white shirt lies beside it, torn into five pieces.
        search: A shirt soaked here serves for an hour. The torn one’s pocket holds 25 gp.
      - name: Great Vat
        at: 4,0
        size: 9x3
        features: [pool]
        look: Grapes fill a sunken vat. Something pale rolls over in the juice, and sinks.
        search: The pale things are the limbs of sober visitors. A turn’s groping finds one of three rings (40 gp each), but the groper must save or swallow some wine.
      - name: Water Shrine
        at: 4,4
        size: 4x3
        features: [well]
        look: A plain well has been boarded over. A scowling face is daubed on the boards.
        search: This is the temple’s only water. The boards come off in a turn quietly, or in a round with a crash that brings d4 revelers. A drink frees anyone who joined the dance today.
      - name: Children’s Table
        at: 9,4
        size: 4x3
        features: [table]
        look: A low table is set with dusty honey cakes. Nine little stools have been pushed back.
        search: "The revelers’ children waited here, then walked home alone. Their names are cut in the table, among them Dion, Melia and Timo. A reveler who hears one stands still for d4 rounds."
      - name: The Dance
        at: 14,0
        size: 7x7
        shape: round
        facing: east
        features: [dais, pillars]
        look: Twelve people in rags whirl among pillars, around a dais of gold vessels. Their feet are worn to the bone, and they are laughing.
        search: Ianthe leads the revelers (AC 8 [11], HD 2, hp 9, nails d6, Mv 150, Ml 11). In her cup, a drop of wine becomes a gallon, once a day. She lends it for a good toast, and watches it drunk; a Dexterity check spills it unseen. She parts with it only if sobered. Water from it sobers a reveler, who remembers everything, and asks for the children. Only Melia still lives, a mile off. Pocketing each of ten vessels needs a drunken excuse and a Charisma check, or they attack.

  - name: House of Heads
    walls: rock
    closer: The heads are gagged between questions, because each body obeys its own head’s voice. The jar is in 5.
    way-in: The pilgrims’ door to 1 opens to anyone who shows 10 gp. A wet cleft behind the last carved face climbs to 6. The rooms are cut into the tor.
    passages: [south-1 door, 1-2 door, 2-3 door, 1-4 door, 3-5 door, 4-5 door, 5-6 narrow, east-6 narrow]
    nook: 2
    rooms:
      - name: Asking Porch
        at: 6,6
        size: 3x3
        shape: octagon
        features: [statue]
        look: "A statue holds out its own head. Chalk hangs by a riddle: “What dies if it drinks?”"
        search: The priestess wants the head of whoever writes the right answer, “fire,” and attacks that person first. She ignores fools.
      - name: Linen Room
        at: 1,6
        size: 4x3
        features: [rack]
        look: Gags dry on a rack, beside tall gowns with gauze peepholes at the breast.
        search: Worn over the head, each of three gowns passes a person as a servant, at −2 to hit.
      - name: Harvest Room
        at: 0,1
        size: 6x3
        shape: coffin
        facing: west
        features: [altar]
        look: An altar has a cushioned notch. A rare book lies open just beyond it.
        search: "Leaning in to read trips a blade: save or take 2d6. The book (120 gp) lifts safely from behind."
      - name: Servants’ Hall
        at: 10,6
        size: 7x3
        features: [table]
        look: Headless people in scholars’ gowns sit at a table, spooning broth into funnels.
        search: Eighteen servants (AC 8 [11], HD 2, hp 9, fists d4, Mv 90, Ml 12) feel footsteps, and seize anyone who runs. One has traced GAGS in spilled broth.
      - name: Living Spring
        at: 8,0
        size: 8x5
        shape: round
        features: [pool]
        look: Gagged heads stand in a pool, with all their eyes turning. A woman with a sickle is combing one’s hair.
        search: The priestess (AC 7 [12], HD 3, hp 13, sickle d6, Mv 120, Ml 9) has two servants, like those in 4. She sells answers at 10 gp, from a doctor, a judge, a mapmaker and others. Her fees (1,200 gp) lie in the water. The one full jar, at her belt, rejoins any severed part. Each gag takes a round to pull. A freed head turns its body on her at once, and begs for the jar.
      - name: Eldest Face
        at: 18,1
        size: 3x3
        shape: ragged
        features: [statue, stream]
        look: A stream runs from the mouth of a worn statue. Its eyes are wet.
        search: The spring’s spirit grinds out one word a round. For a promise to free the heads, it heals each promiser d6, once. The jar is refilled here, in a day.

  - name: The Hushings
    walls: mine
    closer: The flood runs from 6 to 1, and spares only 4. A roar gives two rounds’ warning, and the water does 3d6 (save for half).
    way-in: The flood mouth, in the gully, leads to 1. Forty feet of ladder go down to 6 from the dam, where the crank sits unguarded on its sluice. It lets one hand raise any gate.
    passages: [west-1, 1-2, 2-3, 3-4 narrow, 3-5, 5-6, north-6]
    nook: 0
    rooms:
      - name: The Grating
        at: 0,5
        size: 3x3
        shape: ragged
        features: [stream, rubble]
        look: A stream runs through rubble. Rags cling to a broken grating, at roof height.
        search: The rags show how high the flood comes.
      - name: Weighing Place
        at: 4,5
        size: 4x3
        shape: ragged
        features: [machine]
        look: A weighing machine stands under eight chalked names.
        search: The ogre weighs the ore just before dusk. He cannot settle a tie, and puzzles all night with the dam shut. A turn’s work jams the scales, so that all tie.
      - name: The Face
        at: 9,5
        size: 5x3
        shape: ragged
        features: [cart]
        look: Eight people hack at a gray vein, each chained to a cart. None helps another.
        search: Merrin Tyack, who is twelve, has dug least, and is left chained for the flood. A pick breaks a chain in a turn. The ogre looks in hourly, except at noon.
      - name: Dry Hole
        at: 7,0
        size: 5x3
        shape: ragged
        features: [beds]
        look: A tide mark stops just short of some bracken beds.
        search: The captives shelter here. One bed hides a file, which halves the time for a chain. Another hides nine lumps of ore, which they lend to whoever is sick.
      - name: Old Flood Door
        at: 15,5
        size: 4x3
        features: [machine]
        look: A slab of oak hangs in a rusty machine. Its axle ends in a square socket.
        search: The dam’s crank fits. Lowered, the slab turns the flood into a sump, sparing 1 to 3. Knocking out its pawl drops it, for 3d6 to whoever is beneath.
      - name: Ogre’s Gallery
        at: 14,0
        size: 7x3
        shape: ragged
        features: [stream, crates]
        look: Crates are chained across a stream bed, with a huge hollow worn in their lids.
        search: At noon the ogre (AC 5 [14], HD 5, hp 24, shovel d10, Mv 90, Ml 9) naps here, on 1,200 gp of silver. The crank, up the ladder, turns quietly. A flood stuns him for a turn, but hits any captive outside 4 unless 5 is shut. Prying the crank or a crate loose takes a turn, and wakes him.

  - name: Wyvern Slates
    walls: mine
    closer: The wyvern cannot turn around in the galleries. Its egg is in 6.
    way-in: A tramway, too tight for wings, enters 1 at the foot of the crag. Sixty feet of ladders climb to a slit in 5, and the wyvern sees a climber on 3 in 6.
    passages: [west-1 narrow, 1-2, 1-3 door, 2-4, 4-5, 6-5 stairs, east-5 narrow]
    nook: 2
    rooms:
      - name: Quarrymen’s Cabin
        at: 0,5
        size: 4x3
        features: [hearth, rack]
        look: Sheepskin coats hang on a rack, by a hearth. One is bitten off at the collar.
        search: "Five are whole. On a hit, the wyvern swallows anyone in a fleece: d6 a round until it is slain or made sick."
      - name: Singing Slates
        at: 5,5
        size: 4x3
        features: [rack]
        look: Graded slates hang on a rack, with mallets. The shortest is tied with wool.
        search: Struck, the shortest bleats, and brings the wyvern to 5 in d6 rounds. The longest roars, and sends it home, once.
      - name: Foreman’s Hole
        at: 1,1
        size: 3x3
        shape: ragged
        features: [barrels]
        look: A naked man lives behind two barrels. He screams at you to take off anything woolen.
        search: Idwal stayed to guard the wages, and explains the wagon trap in 5 if promised half the money for his men, who camp two miles off. One barrel holds sheep dip, which makes any beast vomit.
      - name: The Squeeze
        at: 10,5
        size: 3x4
        features: [pillars]
        look: Slate pillars stand close together, scraped bright. Blue scales litter the floor.
        search: A pursuing wyvern sticks here for d4 rounds, and cannot sting forward.
      - name: Shaft Head
        at: 14,4
        size: 7x5
        shape: ragged
        features: [cart, pit, rails]
        look: A ten-ton slate wagon stands chocked on rails, at the lip of a pit. Its long chain lies in coils, ending in a hook.
        search: Hidden in a fleece, the hook is swallowed. Knocking out the chock takes a round, and the wagon drags a hooked wyvern down to its death. Anyone among the coils saves or takes 2d6.
      - name: The Nest
        at: 13,0
        size: 8x2
        shape: ragged
        features: [nest, chest]
        look: Under open sky, a wyvern lies on a nest of ladders and wool, heaped over an iron chest. Something blue shows under its wing.
        search: The egg (600 gp) dies if left cold for a night. The wyvern (AC 4 [15], HD 6, hp 28, sting 2d8, Mv 60 fly 240, Ml 9) leaves only for a bleat or a fleece, and is back in d4 rounds if the nest is touched. Its venom burns, but does not kill. The strongbox takes four to carry.

  - name: Spriggan Bal
    walls: mine
    closer: Spriggans hate praise, and “pretty” most of all. Three rounds of compliments swell one until it is wedged, helpless for an hour. Each needs its own flatterer, and no compliment works twice.
    way-in: The sound tunnel, four feet high, leads to 1. The burst one is a climb over snapped timbers to 2. Every room but 4 is low enough to wedge a spriggan. Outdoors, their fists grow to do 4d6.
    passages: [west-1 narrow, west-2, 1-3, 2-4, 3-4, 4-5, 3-6 narrow, 5-6]
    nook: 4
    rooms:
      - name: Whispering Adit
        at: 0,0
        size: 4x3
        features: [rack]
        look: Slippers hang on a rack. A board lists things never to say, headed by “pretty.”
        search: A sketch shows a goblin swelling in three stages, and then stuck fast.
      - name: Tin Stream
        at: 0,5
        size: 5x4
        shape: ragged
        features: [stream]
        look: Stolen spoons are planted in rows along a stream.
        search: One has grown five feet long (70 gp). Anything planted overnight doubles in size, and crumbles in a week.
      - name: Ugly Contest
        at: 7,0
        size: 5x3
        shape: ragged
        features: [dais]
        look: Three little men stand on a dais, pulling faces. They turn, and demand a judge.
        search: Each spriggan (AC 6 [13], HD 2, hp 9, fist d6, Mv 90, Ml 9) wants to be called ugliest. The winner gives a silver mug (30 gp), and the losers start swelling. A stranger who outdoes all three, by failing a Charisma check, is their guest.
      - name: The Big Stope
        at: 7,4
        size: 6x5
        shape: ragged
        features: [pillars]
        look: Pillars hold up a roof sixty feet high. It is dented.
        search: Angry spriggans lure enemies here, where their fists grow to do 3d6. A ewer (100 gp) shines on a ledge, forty feet up a pillar.
      - name: Changeling’s Crib
        at: 16,6
        size: 3x3
        shape: ragged
        features: [beds]
        look: A bearded man in a bib lies in a tiny bed, with his legs over the end.
        search: Jory was stolen as a baby, and his keepers have not noticed him grow. He teaches that abuse is courtesy here. His mother, two miles off, still offers 60 gp. If hurried he howls, and the spriggans come.
      - name: The Hoard
        at: 15,0
        size: 6x4
        shape: ragged
        facing: east
        features: [throne]
        look: A knee-high crone in a tin crown sits on a throne of stolen silver. Two hideous little men are polishing it.
        search: These three fight like those in 3. If the crone swells, she drops the crown and bursts the props, for 2d6 to all (save), burying half the hoard for good. Once a day, the crown doubles its wearer’s height for a turn (+d6 damage).

  - name: Blue Vinny
    walls: cave
    closer: The troll mistakes anyone smeared with ripe cheese for a cheese. She heals 3 a round, unless the wound is salted.
    way-in: The arch opens on 1, and a draft carries every scent inward. A whey gutter leads to 2, and leaves anyone smelling of milk for a turn.
    passages: [south-1, 1-2, 1-4, 2-3 narrow, 3-5, 4-5, 5-6, west-2 narrow]
    nook: 0
    rooms:
      - name: Scraping Place
        at: 6,6
        size: 4x3
        shape: cave
        features: [barrels, bones]
        look: A barrel of reeking rinds stands by some bones. A cake of soap lies among them.
        search: The troll smells a clean person at a hundred feet, and comes in d6 rounds. The rinds will smear six people for a day.
      - name: Dairy
        at: 0,4
        size: 5x4
        shape: cave
        features: [cauldron]
        look: Four young women stir a cauldron. The youngest has been scrubbed pink.
        search: Cissy is to be eaten in six days. The maids know about salt and smearing. The troll counts them at dusk, and four cheeses in aprons would pass.
      - name: Press
        at: 1,0
        size: 4x3
        shape: cave
        features: [machine]
        look: A boulder hangs in a machine, over a tub. A man’s head sticks out, wrapped in cheesecloth.
        search: Hob Yarde came for his sister, and will be crushed tomorrow. Two people can wind the boulder up. Dropped on the troll, it does 4d6.
      - name: Salt Lick
        at: 12,6
        size: 4x3
        shape: cave
        features: [crystals]
        look: Gray crystals crust the wall. Very long tongs hang nearby.
        search: A turn’s chipping salts three weapons for one fight, and brings the troll on 2 in 6.
      - name: Ripening Shelves
        at: 7,0
        size: 8x4
        shape: cave
        features: [shelves]
        look: Great cheeses sit on tall shelves. An iron needle hangs on a cord.
        search: "There are thirty, at 40 gp and thirty pounds each. The troll attacks any cheese that she smells leaving. Anyone taken for a cheese is shelved twenty feet up. Every third hour the troll pricks any new cheese, for d4: save, or cry out and be attacked."
      - name: Troll’s Bed
        at: 16,1
        size: 5x5
        shape: cave
        features: [beds]
        look: A huge woman lies on a bed of straw, with her arms around a blue cheese. Her nose moves in her sleep.
        search: The troll (AC 5 [14], HD 6, hp 26, ladle d10, Mv 90, Ml 9) dozes here, hugging the hundred-year cheese. Each of its twelve slices cures a festering wound. She lets go if given another to hug, or a smeared person, who is held until she wakes.

  - name: The Coneygarth
    walls: cave
    closer: The stoat dances for three rounds before biting, and a slap frees any watcher. Her nest is 6.
    way-in: The warrener’s door, behind brambles, opens on 1. The great burrow, four feet wide and polished by fur, leads to 3.
    passages: [west-1 stuck, 1-2, south-3, 2-3 narrow, 2-4, 3-5, 4-6, 5-6]
    nook: 2
    rooms:
      - name: Warrener’s Lodge
        at: 0,0
        size: 3x3
        features: [table]
        look: A skeleton sits at a table, with a blindfold pushed up on its forehead.
        search: His notebook ends, “The nets are hung. I shall take just one look.” Fighting with eyes averted is at −4. His blinkers give +2 to saves against her dance.
      - name: Ferret Hutches
        at: 5,0
        size: 4x3
        shape: cave
        features: [cage]
        look: Cages have been burst from within. The largest is labeled “Snowdrop.”
        search: The stoat pauses for a round at that name, once. Two scoops of a wizard’s ferret feed remain; each doubles a small animal’s size and appetite for good.
      - name: Dancing Ground
        at: 3,4
        size: 6x5
        shape: cave
        features: [circle]
        look: A circle of sand is printed with looping tracks. Hundreds of rabbits sit around it, in rows.
        search: Crossing takes a Dexterity check, or a trodden rabbit screams, and the stoat comes in d6 rounds. An old eyeless buck will ride in a pack for greens, and thumps a round before she arrives.
      - name: Net Gallery
        at: 11,0
        size: 7x3
        shape: cave
        features: [web]
        look: Nets as thick as cable hang from the roof like a web. Two cords run to pegs.
        search: Each peg drops a net that holds the stoat for d6 rounds, but one cord is gnawed, and takes a turn to mend. To net her, the puller must watch and save, or judge by ear and hit on 4 in 6.
      - name: Larder
        at: 11,6
        size: 4x3
        shape: cave
        features: [bones]
        look: A man, a woman and a pony stand among bones, smiling at the wall.
        search: The two drovers have stood for three days, and weep at being woken. They are proof against the dance for a week, and will work the nets.
      - name: Her Nest
        at: 16,4
        size: 6x5
        shape: cave
        features: [nest]
        look: A white stoat pours around a nest of fur and jewelry. She rises, and begins to sway.
        search: The stoat (AC 5 [14], HD 5, hp 22, bite 2d6, Mv 180, Ml 8) chases anyone who runs. Her pelt fetches 800 gp, or half if cut; clubs and slings leave it whole. A tinker’s baby lies unhurt among the jewelry (500 gp).

  - name: Midwife’s Knowe
    walls: cave
    closer: Eight courtiers (AC 5 [14], HD 2*, hp 9, thorn d6, Mv 150, Ml 8) attack anyone caught seeing truly. Their hits blind an anointed eye for good (save, or −1 to hit).
    way-in: The foxglove door to 1 opens to three knocks. Anyone who walks backward along the hoofprints passes through the bank into 5. The plan shows the true caves, with their false furnishings.
    passages: [west-1 door, 1-2, 2-3, 2-4 door, 4-6 door, 3-5, 5-6 door, south-5 secret]
    nook: 3
    rooms:
      - name: Marble Stair
        at: 0,1
        size: 3x3
        shape: cave
        features: [statue]
        look: A gilded statue bows beside a spotless carpet. It smells of mud.
        search: "They are really a stump and a bog. Words are scratched on a skull in the moss: “Admire everything.”"
      - name: Presence Chamber
        at: 4,0
        size: 7x5
        shape: cave
        features: [pillars]
        look: Eight lovely courtiers stroll among crystal pillars. One offers you a peach.
        search: The peach is a toad, and the courtiers attack anyone who says so. Flatterers may go anywhere.
      - name: Banquet
        at: 4,6
        size: 5x3
        shape: cave
        features: [table]
        look: A table shines with roast swan. At one end sits a plain brown loaf.
        search: "The feast is toadstools: an eater saves or cannot leave for a day. A note under the loaf reads, “The child has a rash. Bring wool.”"
      - name: Treasury
        at: 12,1
        size: 3x3
        shape: cave
        features: [chest]
        look: Gold spills from a chest in drifts. It rustles faintly.
        search: Most is beech leaves. An anointed eye finds the real gold (900 gp) in a turn. A courtier looks in on 2 in 6, to see who is being choosy.
      - name: King’s Stable
        at: 10,6
        size: 5x3
        shape: cave
        features: [cage]
        look: A bridled black stallion weeps in a golden cage.
        search: This is the midwife’s husband. Unbridled, he is a man again, in a real wool coat. He kicks for d6 unless called Will.
      - name: Royal Nursery
        at: 16,1
        size: 6x8
        shape: cave
        features: [beds]
        look: A baby screams in a silk cradle, by a sleepless queen’s bed. A gray-faced countrywoman walks up and down.
        search: The midwife, Joan, has six doses of ointment, and asks after her husband, Will. She lends a dose, and gives the box once free. The cradle is really nettles. Wool bedding quiets the baby, which frees Joan. The queen fights as a courtier with HD 4, hp 16, and allows new bedding only if nobody mentions nettles.

  - name: Barghest Ghyll
    walls: cave
    closer: Only magic harms the hound, but he chases anything. His chain rattles two rounds before he appears anywhere. Its first link is in 6.
    way-in: The chain leads in from the ravine to 1. A shaft from the moor, with a rope, drops into 2.
    passages: [west-1, 1-3, 1-2 narrow, 4-3 stairs, 3-5, 5-6, north-2 narrow]
    nook: 0
    rooms:
      - name: Old Reach
        at: 0,5
        size: 5x3
        shape: cave
        features: [bones]
        look: Bones lie in curved rows, like tide marks. A chain as thick as a wrist runs through them.
        search: Touching it brings the hound in d6 rounds. The bones wear 200 gp in rings, which take two turns to gather.
      - name: Meat Hole
        at: 0,0
        size: 4x3
        shape: cave
        features: [cage]
        look: A live sheep stands in a wicker cage, above a red stain.
        search: A neighbor who covets the farm lowers a sheep each dusk, to lengthen the chain. Half a carcass and a spare rope lie here.
      - name: Stone Forest
        at: 6,3
        size: 6x6
        shape: cave
        features: [stalagmites]
        look: Stalagmites stand thick as trees. The stoutest has a spiral groove worn around it.
        search: Five circuits of that one with the hound behind wind his chain tight, and hold him until dawn. Each takes a round and a Dexterity check; failure allows a bite. Meat swung on a rope from the top works as well.
      - name: High Ledge
        at: 7,0
        size: 5x2
        shape: cave
        features: [rubble]
        look: A boy lies on a ledge above some rubble. Claw marks stop a hand’s width below him.
        search: Kit Ravock has seen the hound chase a bat for an hour. The ledge is safe, and holds four. His mother, at the farm, will give 90 gp for his rescue.
      - name: Master’s Grave
        at: 13,5
        size: 3x3
        shape: cave
        features: [tomb]
        look: A shepherd and his dog are carved on a tomb.
        search: "The dog was chained to guard this grave, and nobody came back. The dog’s name is carved here: Moss. Called by it, he stands still for a round, once for each caller."
      - name: The Stake
        at: 17,2
        size: 5x7
        shape: cave
        features: [pillars, bones]
        look: A black hound with eyes like saucers lies among bones. His chain ends at an iron pillar, in one silver link.
        search: "The link is a dog collar (200 gp), and takes three rounds to unbuckle. That ends the hound (AC 4 [15], HD 6, hp 27, bite 2d6, Mv 180, Ml 12): he becomes an old sheepdog, limps to 5, lies down, and is dust. The bones here wear 500 gp in rings."

  - name: The Dale Table
    walls: stone
    closer: A brass butler, Pewter (AC 3 [16], HD 4, hp 18, fist d8, Mv 60, Ml 12), uncaps the lens each dawn, until dismissed. He and his tweezers are in 5.
    way-in: A bell at the door of 1 brings the butler, who admits anyone with a gift. A cat flap, two feet square, opens on 2. The floors are drawn side by side.
    passages: [west-1 door, 1-2 door, 3-1 stairs, 3-4 door, 5-3 stairs, 6-5 stairs, west-2 narrow]
    nook: 2
    rooms:
      - name: Cloakroom
        at: 0,0
        size: 4x4
        shape: round
        features: [rack]
        look: Mittens and masks hang on a rack, by a list of rules.
        search: No sneezing, no crumbs, no cats. The last line reads, “Tell Pewter when he may go, or he will keep on forever.”
      - name: Pantry
        at: 0,5
        size: 4x3
        shape: round
        features: [crates]
        look: Crates of dried fish stand by an empty dish.
        search: Rattling the dish brings the cat from anywhere, and a meal puts her to sleep for six hours.
      - name: Tribute Room
        at: 6,0
        size: 4x4
        shape: round
        features: [shelves]
        look: Swaying shelves of gold surround a doll’s house. Tiny people wave a handkerchief from its roof.
        search: The nine captives were plucked from the dale. Set in the picture with the tweezers, they are home and full size. Taking any tribute (500 gp) before lifting the house down topples it, killing d4.
      - name: Wizard’s Chair
        at: 6,5
        size: 4x3
        shape: round
        features: [throne]
        look: A skeleton in a gown sits on a padded throne. A tiny arrow is lodged in one eye socket.
        search: "He leaned too close, and a shepherd shot him. Whoever pulls out the poisoned arrow saves or takes d6. His reading glass fetches 80 gp."
      - name: The Table
        at: 12,0
        size: 5x5
        shape: round
        features: [table]
        look: A sunlit dale and its farms lie on a table. A brass butler dusts the rim. A gray cat crouches.
        search: The picture spans only three miles. Only the tweezers move things safely into or out of it, and treasure dropped here becomes common stone. Pewter hands over the tweezers if dismissed by name. He fights only thieves. The cat (AC 7 [12], HD ½, hp 2, claws d2, Mv 150, Ml 6) leaps onto the dale if startled, and flattens a farm each round.
      - name: Lens Gear
        at: 19,1
        size: 3x3
        shape: round
        features: [machine]
        look: Chains run up from a brass machine. A dial reads CAPPED and OPEN.
        search: Capping the lens takes a combined Strength of 40, and blanks the table. The butler uncaps it at dawn; a spike in the wheels delays him a day.

  - name: Improver’s Hall
    walls: stone
    closer: The dog’s head controls the legs, and obeys any shepherd’s command for one round. It always obeys the whistle, which is in 6.
    way-in: The front door of 1 hangs by one hinge. A fenced sheep race, entered on hands and knees, leads to 4. Any loud noise brings the beast in d6 rounds.
    passages: [south-1 door, 1-2 door, 1-4 door, 2-3 door, 4-5 door, 3-6 door, 5-6 door, east-4 narrow]
    nook: 3
    rooms:
      - name: Boot Hall
        at: 7,5
        size: 4x3
        features: [rack]
        look: Crooks hang on a rack, below a painting of a sheepdog named Fly.
        search: "A card gives four calls: Lie Down, Come By (go left), Away (go right), That’ll Do (come here). The beast obeys no call twice running."
      - name: Trophy Room
        at: 0,4
        size: 6x4
        features: [shelves]
        look: Silver cups crowd the shelves. Stuffed rams look down, and one has no dust on it.
        search: That ram is alive, and butts the first thief for d8. The trophies (500 gp) fill four sacks, and clatter unless wrapped.
      - name: Grafting Room
        at: 0,0
        size: 4x3
        features: [table]
        look: A table has three neck straps. A pot of green paste stands ready.
        search: Each of three dabs heals d8, and the wound grows wool. A note says, “The dog must go in the middle. She is the only one who loves me.”
      - name: Shedding Pens
        at: 12,4
        size: 6x4
        features: [cage]
        look: Gates divide the room into cages. A boy is shut in one.
        search: Wilf was herded here, and knows all the calls. One handle swings every gate, and will pen the beast for three turns.
      - name: Fly’s Kennel
        at: 14,0
        size: 4x3
        features: [beds]
        look: A dog’s bed is much too small for whatever has been trying to sleep in it.
        search: "Fly’s old blanket is here, and the dog’s head lets no harm come to whoever carries it. Under it are 35 gp and a doll."
      - name: The Beast’s Bed
        at: 5,0
        size: 8x3
        features: [nest, bones]
        look: A woolly beast lies in a nest of curtains, on the wizard’s bones. Its ram and wolf heads sleep. The dog’s head watches.
        search: The beast (AC 5 [14], HD 6, hp 26, bite 2d6, Mv 120, Ml 9) lies on the whistle, which takes two rounds to find. Each round wakes the wolf on 2 in 6, unless the dog is told to lie down. A blow aimed at one head is at −2, and 8 damage kills that head. If the dog dies, neither call nor whistle works. The fleece yields 100 gp a year, for three years.

  - name: Hare Mill
    walls: rock
    closer: A witch turned face down cannot return to her body. The hares race home a turn after any noise. The rope is in 6.
    way-in: The mill door to 1 is open by day, and at night a knife lifts its latch. The rest is cut in the chalk below. The hares’ run, too tight for a pack, leads to 5.
    passages: [west-1 door, 1-2 stairs, 2-3 door, 2-4 door, 3-5 door, 4-6 door, 5-6 door, east-5 narrow]
    nook: 5
    rooms:
      - name: Butter Shop
        at: 0,2
        size: 4x4
        shape: round
        features: [table, bell]
        look: Pats of butter cover a table. A thread runs from a bell to the threshold.
        search: The bell rings unless the thread is stepped over. A bent silver sixpence is nailed under the table; slung, it does 2d6 to a witch in either shape.
      - name: Churning Floor
        at: 6,0
        size: 4x8
        features: [machine, barrels]
        look: A machine thumps away at six barrels, though the sails are broken.
        search: It covers any noise made here, and stopping it alarms the witches. It runs on a wind in a bag. Untied, the bag knocks down a roomful of people, once.
      - name: Milk Cistern
        at: 11,0
        size: 4x3
        shape: round
        features: [pool]
        look: Milk drips from a peg into a pool. A cow’s name is chalked above.
        search: "Rubbing the name out saves that cow. Cream hides the edge: anyone hurrying saves or falls in, loudly."
      - name: The Sixth Bed
        at: 11,5
        size: 4x3
        features: [beds]
        look: A girl lies face down on a bed, thick with dust. A thin hare sits on her back.
        search: Linnet tried to leave the coven, so the witches turned her over. The hare is her spirit. Turned face up, she wakes, and screams unless stopped.
      - name: Ointment Room
        at: 16,0
        size: 5x3
        features: [shelves]
        look: Pots of gray grease stand on shelves.
        search: Each of three pots sends a user out as a hare for an hour. The body lies senseless, and suffers the hare’s wounds.
      - name: Sleeping Ring
        at: 16,4
        size: 5x5
        shape: round
        features: [beds]
        look: Muddy paw prints cross a ring of five beds.
        search: The witches (AC 8 [11], HD 3, hp 12, curse d8, Mv 120, Ml 8) sit here by day, and lie open-mouthed by night. Their mattresses hold 950 gp. The eldest, Goody Spreckle, wears the rope as a belt. It draws milk from any cow that its holder names. Turning a witch takes a round. Shut out of their bodies, they offer the money first, and the rope only as dawn nears.
