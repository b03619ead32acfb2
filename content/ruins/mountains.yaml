format: 1
ruins:
  - name: Icicle Tower
    entrances:
      - "The root door: along a ledge under the overhang, to rooms hollowed in the ice"
      - "The drip hole: a rope climb to the very point, through falling water"
    rooms:
      - name: Snuffing Room
        role: entrance
        features: [rack]
        look: Candle snuffers hang on a rack, under a sign reading PLEASE. Colored shapes glimmer deep in the walls.
        search: "Each flame thaws one spell a turn (d4: sleep, web, darkness, magic missile), and brings the tower’s fall nearer. Jars of glowworms here light ten feet."
      - name: The Point
        role: heart
        features: [crystals, throne]
        look: Crystals of ice hang around a frozen throne. The longest has a small gold storm turning inside it.
        search: "This icicle holds fly: sucked, it gives six turns, or it keeps a week in straw. Snapping it off counts as three turns of flame; a warm knife, as one. The wizard is inside the throne, and mouths “Gently.”"
      - name: Root Hall
        role: hall
        features: [pillars]
        look: Pillars of ice grip the rock overhead. Each has a crack in it, with a date scratched at the tip.
        search: The cracks show exactly how many turns of flame the root can bear. Water dashed on them freezes, and buys back one turn a barrel.
      - name: Fireball, Halted
        role: chamber
        features: [brazier]
        look: An orange globe hangs in the wall above a brazier, just beginning to unfold. A thief’s hand is frozen to the tongs.
        search: "One round of flame here frees it: 6d6. Sawn out cold in two turns, it is a forty-pound block that goes off an hour after leaving the snow."
      - name: Cold Kitchen
        role: chamber
        features: [table, barrels]
        look: Raw fish and sherbet are set on a table, by three barrels of brine-cold water. The oven is painted on.
        search: The sherbet, four helpings, gives a day’s immunity to cold and lowers the eater’s breath to freezing. Hidden behind the fish is one guilty match.
      - name: Puddle of Spells
        role: chamber
        features: [pool]
        look: Drips of many colors collect in a pool. A mouse on the brink has antlers, and is floating.
        search: "A sip works for an hour (d4): invisible from the waist up, weightless, glowing like a lantern, or understood only by mice. The mouse knows the whole tower."
      - name: Apprentice, Warm
        role: cell
        features: [beds]
        look: A bed has sunk six feet into the floor, in a shaft of its own shape. Daylight shows beneath it.
        search: She smuggled in a hot brick. Her spellbook (read magic, shield) lies on the quilt; more than fifty pounds on the bed sends it through.
  - name: Saint Vertigo
    entrances:
      - "The airy door: forty feet of pegs lead up, to a step over nothing"
      - "The alms hoist: a basket on a rotten rope, rising into the hollow needle"
    rooms:
      - name: Leaving-Off Room
        role: entrance
        features: [shelves]
        look: Shelves hold shoes, purses and spectacles, each with a note giving it to somebody. Stairs wind down into the rock.
        search: The purses hold 60 gp, all promised to named paupers. One note says “Mine, back shortly.” Its writer can be seen from the step, a long way down.
      - name: The Step
        role: heart
        features: [chasm, statue]
        look: A laughing woman’s statue leans over a chasm full of sky. A limp purse hangs on nothing, ten feet beyond.
        search: The saint’s empty purse rests in the unseen hand. Whoever has truly given away everything may step out, be caught, and take it; others fall 200 feet. While it is kept empty, its bearer is caught anywhere. Hooks and arrows are gently returned.
      - name: Practice Ledges
        role: hall
        features: [dais, beds]
        look: A dais rises in steps of one foot, two, four and eight. Straw beds lie below, thinner under each.
        search: Falling backward off all four in turn (d6 at the last) cures fear of heights, and gives +2 to saves against fear for a month.
      - name: Property Court
        role: chamber
        features: [table]
        look: A table bears a gold tooth, a wig and a pet’s collar, each tagged as evidence. All are badly dented.
        search: "The rulings say what the hand counts: debts owed to you, buried savings, and anything that a friend is “just holding.” Borrowed clothes are safe. The tooth fetches 15 gp."
      - name: The Palm Print
        role: chamber
        features: [rubble]
        look: One wall has been pushed in, leaving rubble and the print of a hand twelve feet high.
        search: It came in once, after an abbot who was robbing the novices. Anyone who steals in this chapel and then passes here is flicked, for 2d6.
      - name: Abbot’s Harness
        role: chamber
        features: [machine]
        look: A winch machine holds a reel of nearly invisible wire, ending in a belt cut to fit beneath a robe.
        search: He was caught every feast day, to great applause. The wire, 100 feet, bears one person. It has been filed halfway through, near the belt.
      - name: Not Quite Ready
        role: cell
        features: [beds]
        look: A very old novice sits on a bare bed, holding a wooden horse. He says that he is nearly ready.
        search: It is the last thing he owns, and he knows the whole rule. If someone asks for it, for a real child, he steps off that evening and is caught.
  - name: Deepdelver’s End
    entrances:
      - "The bricked portal: an hour with picks, under the words “We Are Very Sorry”"
      - "The hot crack: a split in the scree that puffs steam once a minute"
    rooms:
      - name: The Apology
        role: entrance
        features: [rubble, table]
        look: Tools lie dropped among rubble. On a table stands a stone model of a village, scorched, with five pebbles beside it.
        search: "Runes count the cuts: a shiver, a slide, a split peak, a boiled lake, this village. The sixth line is left blank, with room for a long entry."
      - name: The Pulse
        role: heart
        features: [crystals]
        look: A vein of red crystals as thick as an oak clenches and loosens. Five sockets in it are oozing.
        search: Each ruby that still beats is worth 200 gp, and cuts out in a turn. Five are gone; the sixth brings the eruption, in an hour. Every stone put back allows one to be cut, at the price of a tremor (d6 to all).
      - name: Shaken Gallery
        role: hall
        features: [chasm, rails]
        look: Rails cross a chasm that opens and closes by a yard, in slow time. They have been hinged to allow for it.
        search: "Cross on the beat, or save against a fall of thirty feet. A dwarf’s pack is caught ten feet down, throbbing: it holds one of the five rubies."
      - name: Physician’s Post
        role: chamber
        features: [machine]
        look: A brass machine presses a cup to the wall, and scratches a jagged line on a roll of lead.
        search: The line leaps five times, and is weaker after each. A note prescribes warm clay on the wounds; packing all five sockets lets one more stone go safely.
      - name: Runners’ Bunks
        role: chamber
        features: [beds]
        look: Every bed has been left in mid-leap, blankets trailing. In one, a dwarf lies with his beard shaved off.
        search: He died of shame, with the second ruby sewn into his chest. It has kept his body warm for a century. He wants it put back, and mumbles so.
      - name: Tourniquet
        role: chamber
        features: [machine]
        look: An iron band is cinched around a bulge in the rock, by a machine with a screw as tall as a man.
        search: Three turns of tightening delay an eruption by a day. Loosened, the bulge sprays lava across the room next round, 4d6, and then scabs over.
      - name: The Vote
        role: cell
        features: [barrels]
        look: Two small barrels stand on a ledge, marked ONE MORE and ENOUGH. Stone ballots fill them nearly level.
        search: ENOUGH won by a single ballot, which is a gold button (20 gp) and plainly fraudulent. Dwarves would honor whoever cast it, if they knew.
  - name: The Cold Court
    entrances:
      - "The blue stair: cut in the ice, and slick; rope up or save"
      - "The melt tunnel: a wet crawl, made by someone pushing a lantern ahead"
    rooms:
      - name: Admissions
        role: entrance
        features: [table]
        look: A table of ice holds a register and a row of little hammers. A sign forbids fires, and excitement.
        search: "The register lists seven kings and their complaints. Any fire larger than a lantern wakes the nearest in a turn: ill, armed, and with a day to live."
      - name: Ward of Kings
        role: heart
        features: [throne, coffins]
        look: Seven kings sit in coffins of clear ice, swords on their knees. All face one vacant throne, sidelong.
        search: Each pays for a cure, then wants the kingdom. The list of symptoms is frozen in the eldest’s fist; chipping it out wakes him on 2 in 6. It describes slow poison, and names his cook and his son, who sits beside him.
      - name: Loyal Household
        role: hall
        features: [statue]
        look: "Ice statues crowd together, bowing: pages, cooks, a man with hounds. They are extremely lifelike, and none looks ill."
        search: They were frozen to save rehiring. Each thaws in a turn by lantern, and serves whoever gives them soup. A laundress knows what really ails every king.
      - name: Cures to Date
        role: chamber
        features: [shelves]
        look: Shelves hold one remedy for each year, sent by dutiful heirs. The bottles get smaller and cheaper, and then stop.
        search: A crock of pickled limes cures the third king, who has only scurvy. The last bottle, labeled “For Dear Grandfather,” is hemlock, three doses.
      - name: Freezing Bath
        role: chamber
        features: [pool]
        look: Steps lead into a pool so cold that it does not ripple. A towel with a crown on it lies ready.
        search: Anyone dipped is frozen unharmed until warmed, with poison, bleeding and curses halted. A finger put in to test it snaps off on a failed save.
      - name: Doctors’ Fees
        role: chamber
        features: [cage]
        look: Three men in long gowns are frozen in a cage, each pointing at one of the others.
        search: They stay until a cure is found. One, thawed, is a real surgeon, and heals d6 a day; the others bleed patients for d4. All three claim to be him.
      - name: The Small Crown
        role: cell
        features: [beds]
        look: A girl of six lies in a bed of ice, with a doll. Her crown is padded to fit.
        search: She is in no register, and was never ill. Her claim is better than anyone’s, living or frozen. The crown is worth 140 gp; she wants her nurse.
  - name: Eyrie Keep
    entrances:
      - "The landing perch: a ninety-foot climb, to a beam scored by talons"
      - "The mucking hole: a chimney in the crag, white with very old droppings"
    rooms:
      - name: Alighting Deck
        role: entrance
        features: [rack]
        look: Saddles with very long girths sit on a rack, facing the sky. The stirrup leathers have been chewed, by people.
        search: Three saddles are sound, and worth 40 gp each. Without one, a griffon’s rider saves every round aloft or falls.
      - name: Marshal’s Roost
        role: heart
        features: [nest, throne]
        look: A knight’s skeleton sits on a throne at the edge of a huge nest, head tipped back, cheeks to the wind.
        search: The griffon whistle is between his teeth. A blast brings one on 2 in 6, wild and hungry; fed a whole horse, it allows one flight. Wind sounds the whistle as it is drawn out, unless a thumb stops the hole.
      - name: Last Mess
        role: hall
        features: [table, bones]
        look: Twenty knights’ bones sit at table in order of rank. The plates hold buckles, and the boiled covers of books.
        search: The menu cards run for sixty days, in beautiful script. Two squires’ places are unlaid on the fiftieth. The spoons are silver, 100 gp, and nobody local will touch them.
      - name: Clipping Room
        role: chamber
        features: [cage]
        look: A cage stands burst from within. Shears, hoods and spiked bits hang around it, with a tuft of gold down.
        search: "The log tells why they left: a chick was clipped, and the flock saw. Throw the shears off the crag before a griffon, and it reacts at +4."
      - name: Rope of Banners
        role: chamber
        features: [machine]
        look: Banners, sheets and braided hair are knotted into a rope, wound on a machine made from a spit.
        search: It is seventy feet long, twenty short of the ground, and still sound. The great banner, which would have been enough, hangs untouched on the wall (75 gp).
      - name: Wing Shop
        role: chamber
        features: [table]
        look: A pair of wings lies on a table, made of molted feathers and candle wax. There are pegs for a second pair.
        search: They glide one unarmored person a mile, 4 times in 6. A note from the other pair’s maker says, “If it works I shall send help.”
      - name: Egg Cupboard
        role: cell
        features: [hearth, nest]
        look: A nest of cloaks sits by a tiny hearth. A skeleton is curled around something, with its back to you.
        search: The stable boy starved rather than eat the egg. It hatched, and something still leaves him fresh hares. No griffon will harm whoever wears his cap.
  - name: The Sky Barge
    entrances:
      - "The stove-in bow: scramble up to a gash that opens on a warren of workshops"
      - "The hawsehole: shin down the anchor chain’s last yards, and squeeze in beside it"
    rooms:
      - name: Ballast Hold
        role: entrance
        features: [rubble]
        look: Rubble is strapped to the floor in nets. Splinters, sawdust and a broken oar lie about on the ceiling.
        search: "Each net cut lifts the wreck a little: all save or fall prone. At the fourth she floats free, workshops and all. The oar lifts three pounds."
      - name: Keel Shop
        role: heart
        features: [machine, boat]
        look: A half-built boat strains at its ropes beside the capstan machine. The anchor chain goes up through the roof, and twitches.
        search: One finished plank is in the vise; it lifts ten pounds, and is lost if dropped outdoors. Twenty more can be pried from the boat, a turn each. Any turn of work tugs the chain, 1 in 6, and the giant above starts reeling in.
      - name: Cloud Hold
        role: hall
        features: [barrels]
        look: Barrels are lashed in tiers, marked Fleecy, Mackerel and Do Not Shake. One leaks a small, steady drizzle.
        search: Broached, Fleecy makes a cloud that bears six for an hour; Mackerel, fog; the third, a 4d6 thunderbolt at the tallest person. Each weighs nothing, and is awkward.
      - name: Chart Room
        role: chamber
        features: [table]
        look: The charts on the table show only blue, with soundings. One patch is marked “Good Fishing (Theirs).”
        search: "The log admits that the anchor was never dropped: it was swallowed as a hook. The chain ends at a giant’s boat, an hour’s climb. He throws back anything small."
      - name: Timber Nursery
        role: chamber
        features: [crates]
        look: Saplings grow downward from crates bolted overhead, their leaves brushing your hair. They rustle toward any draft.
        search: One seedling is alive, and worth 120 gp to a shipwright. Its three nuts, eaten, each reverse the eater’s fall for a turn; stay indoors.
      - name: Crew’s Ceiling
        role: chamber
        features: [beds, bones]
        look: The beds are on the floor, but the crew’s bones are on the ceiling, in a comfortable row.
        search: "They ate sawdust when the biscuit ran out. Their lead-soled boots, four pairs, stand below: no wind or blow can knock the wearer down, at half speed."
      - name: The Bait Box
        role: cell
        features: [cage]
        look: A cage holds a tin woman with feathers in her hair and a barbed spike, a yard long, down her back.
        search: "She is a giant’s lure, and sings when wet: men who hear save or embrace her (d8). He would trade a lift to anywhere to get her back."
  - name: Gate of Breath
    entrances:
      - "The toll arch: duck through the hanging bladders, without bursting any"
      - "The sighing vent: a slit in the gorge wall, which mists a blade"
    rooms:
      - name: Toll Bench
        role: entrance
        features: [machine]
        look: A leather mouthpiece dangles from a bellows machine. A sign says “One Breath Each. You Will Not Miss It Yet.”
        search: It still works, taking a breath from the end of the blower’s life and filling one bladder. Each bladder keeps someone dying alive for a round.
      - name: Castellan’s Bed
        role: heart
        features: [beds, barrels]
        look: A gray man lies in bed among barrels of bladders, emptying one after another into his mouth. He cannot spare a word.
        search: He has been dying for two years, unsleeping, with three years’ stock left. The bladder of a king’s breath is under his pillow; one order spoken with it is obeyed. He trades it for a night’s sleep, while someone else works the bladders.
      - name: Bonded Store
        role: hall
        features: [rack]
        look: Racks of bladders rise into the dark, each with a name tag. They stir and whisper as you pass.
        search: "Each holds what would have been its owner’s last word. A turn’s pricking finds a useful one, 2 in 6: a murderer’s name, or where 100 gp is buried."
      - name: Overdrawn
        role: chamber
        features: [bones, cart]
        look: A carrier’s bones sit upright on his cart, reins in hand. His toll card is punched to lace.
        search: He crossed daily for years, and the toller took handfuls. His forty bladders are under the seat, bought back too late; they will last one diver four turns.
      - name: Garrison’s Defense
        role: chamber
        features: [machine]
        look: A machine like an organ points its pipes at the room. Its bag is as big as a haystack, and taut.
        search: "The pedal looses ten thousand death rattles, once: all who hear check morale or save against fear. A stray blade bursts it, hurling everyone for 2d6."
      - name: Grading Room
        role: chamber
        features: [table]
        look: "Bladders are sorted on a table into trays: Singers, Infants, Garlic, Clergy. A magnifying glass lies by them."
        search: A Singer lends a fine voice for one verse; Clergy turns undead as a first-level cleric; Garlic repels vampires. There are three of each. The Infants are very small.
      - name: Toller’s Own
        role: cell
        features: [shelves]
        look: Bare shelves hold a single bladder, tied with a hair ribbon. The wall around it is worn by a leaning head.
        search: It was his wife’s, who died one word short of telling him something. He never dared. It says “stove”; 80 gp is hidden there, in the gorge’s only cottage.
  - name: Echo’s Cradle
    entrances:
      - "The outer ear: follow the curl of rock inward, against a draft of hallooing"
      - "The throat: a narrow tube from a lower gully, which pops the ears"
    rooms:
      - name: The Newly Dead
        role: entrance
        features: [stalagmites]
        look: Last week’s shouts flap among the stalagmites, still quite loud. Some of them are yours.
        search: Whatever the party has shouted in these mountains is repeated here, to anyone listening. A wet sack catches one shout, to be let out later.
      - name: The Inmost Whorl
        role: heart
        features: [pool, crystals]
        look: Crystals fine as hair stand around a pool. The oldest words come here, too faint to stir the water.
        search: An hour’s listening finds any word, even the lost password, “Daughter,” which opens every dwarf gate. The shell holding a dying confession lies in the pool, and tells who really cut a famous rope. One loud noise here kills every word for good.
      - name: Goat Calls
        role: hall
        features: [nest]
        look: The roof is crusted with nests, like swallows’ but made of nothing much. Ten thousand herders are calling their goats.
        search: Anyone mountain-born hears a dead parent, and saves or stays d6 turns. The call learned here brings d6 goats anywhere above the trees.
      - name: The Drum
        role: chamber
        features: [web, pit]
        look: A web of pale skin is stretched across a pit. It quivers at every footfall, and magnifies it.
        search: It bears one person at a time. Whatever is shouted onto it is heard throughout the mountains, and starts d4 avalanches; the shouter is deaf for a day.
      - name: Kings’ Corner
        role: chamber
        features: [bones]
        look: Battle cries circle the bones of a scholar, who sits with a pencil, and an ear trumpet in each ear.
        search: "His notes (90 gp to a historian) show that a famous “Charge!” was really a dog’s name. The cries follow whoever takes them: +1 to hirelings’ morale, and no surprise."
      - name: Wax Works
        role: chamber
        features: [pool]
        look: A pool of amber wax oozes from the wall. Bubbles hang in it, each with something trembling inside.
        search: Each bubble is a cry for help, with the place. One is two days old. Waders stick fast on a failed save; the wax makes a dozen candles that murmur.
      - name: The Oracle’s Seat
        role: cell
        features: [throne]
        look: A cushioned throne hides behind a curtain of stone, among jars labeled Yes, No and Beware.
        search: A fraud sold answers here, in gods’ voices that were really drovers’. Five jars are still corked; her takings, 65 gp, are in the one marked Perhaps.
  - name: The Sitting God
    entrances:
      - "The lap gate: through the monastery, to a tunnel at the navel"
      - "The left ear: two hundred feet of chain, hung as an earring"
    rooms:
      - name: The Navel
        role: entrance
        features: [circle]
        look: Kneeling mats lie in a circle, each with a chisel. The first tunnel is labeled “Not Here,” and so is the next.
        search: "The monks’ rule hangs here: write down all that you know before going up. Whoever spends a day on this regains a forgotten level in a month."
      - name: The Skull
        role: heart
        features: [throne]
        look: A small stone throne stands in an enormous hush. Daylight comes through a pearl set in the wall, and falls on it.
        search: The sitter may ask one question, knows the answer, and forgets one level. The pearl from its brow (800 gp) pushes out from inside, and drops 300 feet unless netted. Without it the god wakes from its thought, and in a week stands up.
      - name: The Lungs
        role: hall
        features: [pillars, bell]
        look: Pillars branch overhead like trees. A bell hangs among them, leaning slightly, though you feel no wind.
        search: The god is breathing in, and has been for ninety years. Anyone who sits and matches it for three turns needs no air for the next six.
      - name: Those Who Asked
        role: chamber
        features: [beds]
        look: "Old monks sit on their beds, radiant. Labels are pinned to everything: BED, FOOT, BROTHER ANSO."
        search: "Each knows one great truth and cannot tie a sandal. For being fed, one tells his: where the nearest dragon sleeps, or which of the party will die first."
      - name: Question Mill
        role: chamber
        features: [table, shelves]
        look: Drafts cover a table and fill the shelves, all of a single sentence, growing longer with each revision.
        search: The monks tried to get everything into one question. Their final draft has three blanks, and wins three answers for one level; a stumble (Intelligence check) costs two.
      - name: Where the Heart Is
        role: chamber
        features: [well]
        look: The monks dug here and found a well, already made. The water is warm, and tastes of salt.
        search: Their report says “No thoughts; abandoned.” A drinker learns what one chosen person feels about them, and forgets nothing, however much they would like to.
      - name: Mislaid Things
        role: cell
        features: [crystals]
        look: Crystals have formed along a drain in the ceiling, like frost. Each has a tiny moving picture inside.
        search: "Forgotten levels collect here. Swallowing one gives a week of someone’s skill (d4: knitting, locks, a dead language, +1 to hit). Six are ripe."
  - name: Gale Mill
    entrances:
      - "The shaft ladder: down beside a canvas air pipe, under the chained sails"
      - "The exhaust adit: a hole in the ridge, ringed with dead marmots"
    rooms:
      - name: Brake Floor
        role: entrance
        features: [machine]
        look: An iron band grips the axle of the machine. Its square socket is bare, and the whole mill groans.
        search: A crowbar in the socket frees the sails for their few hours, but cannot stop them before they tear loose. Unaired, the Gold End kills in a turn.
      - name: The Gold End
        role: heart
        features: [crystals, bones]
        look: Gold threads the quartz crystals on every side. A man’s bones lie beneath a limp air pipe. Flames shrink and turn blue.
        search: Unaired, this room kills in a turn. The iron brake key is in the skeleton’s belt; with it the sails can be stopped and saved. The face yields 200 gp an hour to each of two diggers, for six hours.
      - name: Bellows Gallery
        role: hall
        features: [machine]
        look: Leather lungs as big as cottages hang from a machine of rods. Ribbons are tied along the pipes.
        search: The ribbons flutter while the air is good, and droop a turn before it fails. One lung is split; an hour’s stitching adds an hour below.
      - name: Candle Line
        role: chamber
        features: [rails]
        look: Rails slope through a row of candle stubs, each burned less than the last. The final one is whole.
        search: "Bad air lies here to waist height: dwarves, halflings and anyone knocked down save each round or faint. Bailed into a sack, it puts out any fire."
      - name: Miller’s Share
        role: chamber
        features: [table, chest]
        look: A table by a speaking tube holds a price list and a cash chest. The only item is “Air.”
        search: The miller raised the price by the hour, with the shift below. The chest holds 120 gp and their wedding rings, sent up in a bucket.
      - name: The Climb
        role: chamber
        features: [bones]
        look: The bones of nine miners form a ladder, each on another’s shoulders, up to a hole in the roof.
        search: The tenth got out. She came back, set the brake on the miller while he was gloating at the face, and carved all this beside the hole. She lives nearby.
      - name: Diver’s Hood
        role: cell
        features: [rack]
        look: A leather hood with glass eyes hangs on a rack, joined by a hose to a goatskin.
        search: Pumped up, it gives three turns of air. The left eye is cracked, and halves that unless waxed; the wearer is surprised on 3 in 6.
  - name: Devil’s Bargain
    entrances:
      - "The near tollhouse: steps lead into the bridge itself, hollow and lined with graves"
      - "The mason’s cradle: it hangs beneath the arch, by a tomb’s loose back"
    rooms:
      - name: Near End
        role: entrance
        features: [cart]
        look: A bier on a cart stands ready, with a measuring rope tied to it. The rope is half the bridge long.
        search: "Carved overhead: “The First Soul Across Is Mine.” Nobody roped to the bier can go too far. A list of failed substitutes includes a goat, a cock and a lawyer."
      - name: The Far End
        role: heart
        features: [table, tomb]
        look: Beyond a white line stand a gilded tomb, a table with a paper on it, and a chair with a dented cushion.
        search: The contract, signed in soot, lies ten feet past the line, with the builder’s 900 gp. The first soul over is taken, no save. Hooks and poles may cross. Clause nine voids it if the builder crosses first; he sits here, unseen and bored.
      - name: Halfway Houses
        role: hall
        features: [tomb, coffins]
        look: Tombs and coffins are jammed together like a crowd at a rope, each a few inches farther along than the last.
        search: Families compete to be buried farthest. The foremost coffin is on rollers, and its occupant is only in a trance; one good bump sends her over.
      - name: Goat’s Reward
        role: chamber
        features: [statue]
        look: A statue of a goat stands on a plinth, with a parchment tucked under its chin. It smells of sulfur, and reproach.
        search: "The note reads “See clause four: no goats.” The real goat, returned unharmed and immortal, is inside the plinth. It will fetch things, if they seem edible."
      - name: Builder’s Lodge
        role: chamber
        features: [forge, table]
        look: Drawings of heartbreaking beauty cover a table by a forge. The stool has a hole for a tail.
        search: His diary shows that he longs to see the bridge from the near bank, and could be tempted over by real praise. The drawings would fetch 140 gp.
      - name: Bearers’ Dice
        role: chamber
        features: [pews]
        look: A pew is worn by waiting pallbearers. One has been stretched out on it, his boots pointing toward the far bank.
        search: His fellows got him drunk, meaning to roll him over for the gold; he died first. Their signed shares are in his hat, and two of them are now aldermen.
      - name: The Volunteer
        role: cell
        features: [beds]
        look: A bed is made up with a traveling bag on it. A slate says “Tomorrow,” and has been much rubbed.
        search: A nun lived here forty years, meaning to cross and free the road. Her rosary, held up, makes devils visible and obliges them to answer one question.
  - name: Starwatch
    entrances:
      - "The dented door: a dash between craters, under an iron awning"
      - "The newest crater: it has broken into the cellar, and is still warm"
    rooms:
      - name: Helmet Lobby
        role: entrance
        features: [rack]
        look: Padded helmets hang on a rack, each more dented than the last. Daylight falls through several neat holes.
        search: Five are wearable, and take 2 off each die of damage from above. A target painted on the floor marks the only spot that has never been hit.
      - name: The Winch
        role: heart
        features: [machine]
        look: A machine like a vast fishing reel pays a hair-thin line up through the dome. Something in the keepnet is ticking.
        search: That is the fallen star, and burns bare hands for d6. An hour’s cranking lands 500 gp of sky iron within d6 hundred yards, for 6d6; on a 1, it hits this room. The aiming wheel, marked with towns, is connected to nothing.
      - name: Trophy Wall
        role: hall
        features: [shelves]
        look: Lumps of black iron sit on shelves, labeled by weight. Above them is the outline of one that got away.
        search: Most are painted plaster; one is real, and worth 130 gp. The outline is forty feet across, and the note says “Still has my hook in it. Circling.”
      - name: Fly-Tying Room
        role: chamber
        features: [table]
        look: Lures of mirror and comet hair lie on a table, each shaped like a small, attractive moon.
        search: Three are finished. One left under the night sky draws the next star to within ten feet of itself. One has snagged, unnoticed, on whoever leaned closest.
      - name: Gaps in the Sky
        role: chamber
        features: [circle]
        look: Constellations are inlaid in a circle on the floor. Several stars have been pried out, and the Archer has no eye.
        search: "Since he lost it, nobody born in his month can shoot straight. Set any fallen star in the socket overnight: it goes home, and the giver has +1 with bows."
      - name: Quenching Tank
        role: chamber
        features: [pool]
        look: A pool steams gently. Dozens of sparks, no bigger than peas, dart about in it like minnows.
        search: These were too small to keep. A jarful gives light for a month. Let go outdoors, they form an arrow for one night, pointing wherever they are asked.
      - name: Astronomer’s Bed
        role: cell
        features: [beds, pit]
        look: Half a bed stands at the edge of a pit. The slippers are still side by side.
        search: "He is thirty feet down, under his best catch, which weighs a ton. His hand sticks out, with a note: “Nibble. Big one.”"
  - name: The Wintering
    entrances:
      - "The pine door: forty feet high, with a gap beneath it fit for crawling"
      - "The mouse hole: gnawed through the rock by something as big as a calf"
    rooms:
      - name: Boot Scraper
        role: entrance
        features: [crates]
        look: Crates overflow with hats, staves and packs, peeled off and tossed aside like the tops of carrots.
        search: The packs hold 45 gp and many urgent letters, a century old. A giant’s calendar on the wall shows one long winter, nearly ended.
      - name: Top Shelf
        role: heart
        features: [shelves, barrels]
        look: Crocks like barrels stand sealed on shelves twenty feet up. A fork as long as a pike is wedged beneath.
        search: "Each holds a traveler, asleep in fat, who wakes in a turn with an errand. The giant’s pickle fork (d10, two hands) lifts anyone out of anything unharmed. It is propping the shelf: take it, and a crock falls each round."
      - name: Rendering Hall
        role: hall
        features: [cauldron, hearth]
        look: A cauldron the size of a pond sits on a cold hearth, full of white fat. It smells of poppies and juniper.
        search: Anyone coated saves or sleeps, unaging, until wiped clean. It looks like butter, and a spoonful does the same for a day. The crust will not bear a person.
      - name: Labeling Table
        role: chamber
        features: [table]
        look: The legs of a table rise like trees. Labels as big as doors have drifted down, written in pictures.
        search: They show a herald, a bride, a midwife and a man with a skull beside him, marked “Gone Off.” His crock has a black lid; he was carrying plague.
      - name: Opened Last Year
        role: chamber
        features: [barrels, beds]
        look: A greasy man has made a bed in a broken crock, big as a barrel. He asks at once who won.
        search: He carries the order to call off a battle, and cannot face delivering it. Told that it arrived in time, he serves faithfully as a second-level fighter.
      - name: Mousetrap
        role: chamber
        features: [machine]
        look: A machine of bent pine and anchor cable sits on a plank. On it lies a whole gold-rinded cheese.
        search: The bar does 5d6 to anything on the plank. The cheese is sixty rations. Four people can drag the trap elsewhere, still set, very carefully.
      - name: Giant Child’s Pet
        role: cell
        features: [cage]
        look: A wicker cage holds a little chair, a wheel for running in, and a heap of clumsily made dresses.
        search: Its tenant was kept out of the crocks, and died old. Her diary teaches fifty words of Giant, and a lullaby at which one giant, now grown, will weep.
  - name: Guide’s Rest
    entrances:
      - "The porch: past the numbered boots, and down the cellar steps"
      - "The glacier’s snout: a blue crawl beside the meltwater, closing an inch a day"
    rooms:
      - name: Waiting Parlor
        role: entrance
        features: [hearth, pews]
        look: An old woman in a yellowed veil sits on a pew by the hearth. She looks past you, hopefully.
        search: Her bridegroom is due after the courier. She knows the cellars, and guides anyone who promises to tell her first whether he was walking toward the church.
      - name: Delivery Wall
        role: heart
        features: [table, crystals]
        look: A table with a great book faces a wall of ice crystals. A man with a satchel hangs just inside, in mid-stride.
        search: The ledger of the overdue is chained to the table (a turn’s filing). The jewel courier comes out this week, with 1,400 gp. Hacking him out early takes six turns and drops the ice, 3d6, save for half. It also shatters the bridegroom, close behind.
      - name: Unclaimed
        role: hall
        features: [coffins]
        look: Young people in their grandparents’ fashions lie in open coffins, each wearing one boot. They look ready to get up.
        search: The other boots are on the porch, numbered. Reunite a pair, and its owner walks home, leaving a 20 gp tip. Mismatch it, and they follow you.
      - name: Thawing Room
        role: chamber
        features: [table, brazier]
        look: A grooved table stands between a brazier and a drain. A notice asks relatives to allow for last words.
        search: A body thawed here finishes what it was saying when it died. The present one says, “Bruno, what are you doing with that knife?” Bruno is now a judge.
      - name: Small Deliveries
        role: chamber
        features: [shelves]
        look: "Shelves hold what the ice brings between bodies: pipes, sausages, a trumpet. All have been stretched long and thin."
        search: An ice axe, drawn out to nine feet, serves as a pole arm. A bottle of brandy, forty years in the ice, heals d4 for each of five drinkers.
      - name: Too Early
        role: chamber
        features: [bones]
        look: The bones of something with six arms lie on a sheet. The tag has a question mark where its number should be.
        search: It fell in before there were people. The guide’s note says that the ice is running faster, and has eleven more. Its stone knife is +1.
      - name: The Guide’s Peg
        role: cell
        features: [rack]
        look: One new boot stands on a rack, already numbered. A card gives a date some years ahead.
        search: The last guide entered himself in the ledger and went up. His spare map shows every crevasse, and one place marked “Alive in here, I think. Going to see.”
  - name: Thinstone Adit
    entrances:
      - "The netted mouth: unlace one corner, and mind the boulders that want out"
      - "The sky shaft: a hole on the summit, where pebbles now and then fall up"
    rooms:
      - name: Weighting Room
        role: entrance
        features: [rack]
        look: "Lead belts hang on a rack, beside a sign: “Empty Your Pockets BEFORE Going Outside.” Hats cover the ceiling."
        search: Each of six belts offsets one sack of ore. A sackful cancels a person’s weight; any more, and they rise ten feet a round while there is sky.
      - name: The High Pit
        role: heart
        features: [pit, machine]
        look: A pit opens in the ceiling, 200 feet high. A taut rope leads up into it from a winch machine.
        search: The tethered lump of thinstone is at the top, and lifts 400 pounds. Winding it down takes three turns; the pawl slips 1 in 6, and the handle does 2d6. Four sackfuls (150 gp each) lie up there, with the miners who fell.
      - name: Overhead Railway
        role: hall
        features: [rails, cart]
        look: Rails run along the roof, and a loaded cart hangs on them, wheels upward. Its shadow lies in your way.
        search: "It holds most of a sackful (100 gp). Unloaded by anyone standing beneath, it abruptly remembers its weight: 3d6, save for none."
      - name: Crushing Shed
        role: chamber
        features: [machine]
        look: Glittering dust pours upward from a grinding machine, and lies in dunes among the rafters.
        search: Breathing here for a turn halves falling damage for a day. Eating a pinch lifts the eater to the ceiling for d6 hours, with no means of steering.
      - name: Old Hands’ Mess
        role: chamber
        features: [table, beds]
        look: The beds have straps, and the table has a rail to hook your feet under. One old man bobs in a corner.
        search: Thirty years’ dust has made him lighter than air, and he dares not leave. Walked home on a string, he gives his savings, 90 gp, and advice on winches.
      - name: Upper Cemetery
        role: chamber
        features: [coffins]
        look: Coffins rest against the roof in rows, moored to their headstones. One rope hangs slack.
        search: "That coffin is on the floor: it holds the manager, who never went near the ore, and his 70 gp chain. Any other coffin will lift a halfling."
      - name: Uncle’s Locker
        role: cell
        features: [chest]
        look: A tin chest stands open. A spyglass has been fixed above it, aimed up a crack at the sky.
        search: It shows a tiny man, circling, at about noon. He has lived on geese for six years, and waves. His nephew offers 100 gp for getting a rope to him.
  - name: Fane of Steps
    entrances:
      - "The last step: the nine thousandth, before a door just high enough for kneeling"
      - "The way down: a back stair, barely worn, for those who felt lighter"
    rooms:
      - name: Knee Wash
        role: entrance
        features: [fountain]
        look: A fountain runs pink over a heap of worn-out kneepads. Wooden tongs hang beside it on a hook.
        search: Anyone who climbed on their knees coughs up a black pebble here, and is rid of one sin and the knack of it. Pebbles held in tongs do nothing.
      - name: Altar of the Worst
        role: heart
        features: [altar]
        look: One small black pebble lies on a white altar, which has cracked beneath it from end to end.
        search: It is the regicide’s black pebble. Its holder hides and strikes from behind as a ninth-level thief, and saves daily or sets out to kill the nearest ruler. It rolls toward bare skin, a foot a round, and is hard to notice in a boot.
      - name: Gravel Garden
        role: hall
        features: [rubble]
        look: Black rubble, fine as peas, is raked into waves around a line of white stepping stones. It mutters.
        search: "Anyone who falls or fights here picks up a sin (d4: lying, arson, gluttony, cards), with +4 at it and a daily save to refrain, until it is shaken out."
      - name: Sorting Trays
        role: chamber
        features: [shelves]
        look: Shelves of pebbles are labeled in a calm hand. The tray for Burglary has a clean gap and a curate’s glove.
        search: "Two Burglaries remain: each opens locks 4 times in 6, and cannot pass one by. The Forgery is itself a fake, being licorice."
      - name: The Boulder
        role: chamber
        features: [cart]
        look: A black stone as big as a sheep sits on a cart. Its label says “Did Nothing.”
        search: A magistrate brought it. Anyone touching it is overlooked by all, friend or foe, and must save to take any action while somebody else is being hurt.
      - name: Sweeper’s End
        role: chamber
        features: [bones, beds]
        look: A monk’s bones lie on a bed, one sandal worn through. Eleven knives are stuck in the wall.
        search: A pebble got in through the hole, and he fought it for thirty years, throwing a knife whenever the urge came. His broom sweeps any curse off a person, once.
      - name: Not Sins
        role: cell
        features: [barrels]
        look: "A barrel of white pebbles stands under a sign: “Brought in Error.” There are a great many."
        search: They are loves, doubts and survivals that people were ashamed of. Holding one gives +2 against fear and despair. Each has a name on it, and could be taken back.
  - name: Last Redoubt
    entrances:
      - "The sally port: dig through a yard of scree, under the frozen shirt"
      - "The trip-wire tunnel: a crawl beside a greased cable, which must not be pulled"
    rooms:
      - name: Sentry’s Log
        role: entrance
        features: [table]
        look: A table holds a spyglass and nineteen volumes. The open page says “Nobody,” and so does the one before.
        search: "The spyglass (50 gp) is fixed on the killing ground. Someone has since built a village on it: sixty people, and washing out. Clearing them would take a day."
      - name: The Lever
        role: heart
        features: [machine, table]
        look: An iron lever stands out of a machine, polished by hands that never pulled it. A skeleton sits at table, pen lifted.
        search: "The unsent surrender is under his elbow, addressed “To Whom It May Concern.” His belt is hooked to the lever: moving him pulls it, 3 in 6. It drops half the mountain on everything below, and bares the treasury, 2,000 gp."
      - name: Prop Gallery
        role: hall
        features: [pillars, rubble]
        look: Timber pillars lean under a hanging sea of rubble. A cable is threaded through the foot of every one.
        search: Unshackling the left-hand props, six turns’ work, sends the slide down an uninhabited gully instead. Each missed blow in a fight here drops d6 stones, for 1 each.
      - name: Sand Table
        role: chamber
        features: [table]
        look: A model of the slope fills a table, with a tiny lever, a hopper of gravel and much-mended tin enemies.
        search: It works, and shows the treasury door appearing. Tried with the left-hand props pulled out, it spares the valley. The tin army is worth 35 gp.
      - name: Victory Stores
        role: chamber
        features: [barrels, crates]
        look: Barrels and crates are stacked beneath a banner reading WELL DONE. Each is stenciled “Not Until.”
        search: The garrison went hungry beside this. The wine is superb (100 gp), and the six rockets still fly; the valley knows them as the signal to run.
      - name: Drawbridge Drill
        role: chamber
        features: [machine]
        look: A wooden copy of a great lever stands in a dummy machine, labeled DRAWBRIDGE. The fort has no ditch.
        search: The label was to fool spies, and the real one has it too. Pulling this one rings a gong, and releases a biscuit. It also draws a wandering monster.
      - name: The Enemy
        role: cell
        features: [cage]
        look: A cage holds a good armchair, a quilt and the bones of a peddler. Someone has left flowers.
        search: "He was the only person who ever came, and they made him last. His pack holds a letter that he never dared deliver: the war was over."
  - name: Dragon’s Molt
    entrances:
      - "Through the skin: in at the split back, and out between the hollow jaws"
      - "The smoke hole: a glazed flue, slick as a bottle, thirty feet deep"
    rooms:
      - name: Inside the Dragon
        role: entrance
        features: [statue]
        look: You stand within a clear statue of a dragon, every scale perfect. It rustles, and the wind makes it sigh.
        search: Six fireproof shields can be cut from the flanks, an hour each. Left whole, it can be walked about by four people, and anything that sees it checks morale.
      - name: The Old Bed
        role: heart
        features: [nest, crystals]
        look: Coins are pressed into a nest of melted rock, like currants. A clear dish a yard wide hangs from the crystals above.
        search: The stuck gold chisels out at 50 gp a turn. The dish is the shed eyelid, twenty feet up; it cracks if dropped. Seen through it, everything shows its price. The owner, wherever she is, sees through it too, whenever she blinks.
      - name: Scratching Posts
        role: hall
        features: [stalagmites]
        look: The stalagmites are worn to waists, and hung with shreds like dirty window glass. One has a lance stuck in it.
        search: "The lance (+1) itched her for years. The shreds show one scale missing, under the left wing: worth 100 gp to a dragon slayer."
      - name: Growth Marks
        role: chamber
        features: [bones]
        look: "Claw marks climb the wall, each with bones heaped below: hare, goat, pony, knight. The top mark is in the roof."
        search: The knight’s armor has been opened neatly, like a boiled egg. His map shows three roomier caves, two of them crossed out, and one is under a town.
      - name: Left Behind
        role: chamber
        features: [crates]
        look: "Crates hold what was not worth moving: copper, portraits, a harp, several hundred glass beads sorted by color."
        search: The copper comes to 60 gp and weighs 600 pounds. A stuffed sheep, scorched and much sucked, was left by mistake. She would grant nearly anything for it.
      - name: Ash Bath
        role: chamber
        features: [pit]
        look: A pit of soft gray ash holds the print of a huge, contented back. It is warm at arm’s depth.
        search: Embers four feet down do 2d6 to waders. A coat of the ash halves the next fire damage, and makes horses and dogs bolt for a week.
      - name: Princess’s Room
        role: cell
        features: [beds, shelves]
        look: A good bed and shelves of account books fill a dry nook. A note on the pillow says “Gone with her.”
        search: She kept the hoard’s books, by choice. They list every piece, with former owners, and end with a forwarding address and “No more rescuers, please.”
troubles:
  - opens: A glacier has dammed the valley above
    rooms:
      - name: Drain Keeper’s Log
        role: chamber
        features: [table]
        look: A table holds a model valley with a wax glacier, and a jug. Someone has been pouring, and taking notes.
        search: One gate a day floods the pastures for a season; all three at once, forever. A fourth, walled-up gate leads to a dry gorge, and an abbey’s vineyard.
      - name: The Three Gates
        role: hall
        features: [machine, stream]
        look: Three wheels stand on a dripping machine above a thread of stream. Families have chained themselves to the spokes, and brought lunch.
        search: Twenty herders (AC 8 [11], HD 1, hp 5, sling d4, Mv 120, Ml 10) follow Barbla Tschudi. The town refused them hay in the hungry year. They will unlock for a charter to graze its fields. Each wheel takes four people a turn; a fourth, walled up, needs a day’s digging.
    soon: The river through [town] has stopped, and its mills with it. Flour doubles in price, and boatbuilders are taking deposits.
    later: "Water spouts from cracks in the ice, and the ground is sodden: half speed. The militia drills to attack the herders."
    last: The dam calves blocks as big as houses. The valley road is jammed with carts, and closed to anyone going up.
    endings:
      - "Open the gates: Win the herders their charter, or cut their chains. The pastures drown, and [town] pays 900 gp. It now houses three hundred resentful people and their goats."
      - "Dig out the fourth: Send the water down the dry gorge. Town and herders feast you; the abbey loses its vineyard, and no priest in the realm will heal you."
      - "Too late: The lake passes through [town] in four minutes. Survivors live on the towers, the valley is nine miles of mud, and all travel goes by the herders’ paths and tolls."
  - opens: The cairns are moving. Each night they shuffle
    rooms:
      - name: Caravan’s End
        role: chamber
        features: [cart, crates]
        look: Carts stand unloaded among crates. A muleteer, left for dead, has been living on spilled oats and watching through a crack.
        search: "He has seen the wages: each cairn gets a name, and is told that someone lies beneath it. They only want to be graves. The names are his drivers’."
      - name: Pay Night
        role: hall
        features: [rubble, barrels]
        look: Heaps of rubble queue before a man with a chisel. Behind him, flour barrels are stacked to the roof.
        search: The town’s monumental mason gives each cairn an epitaph and a body. Thirty drivers are penned here for future wages. Three paid cairns defend him (AC 3 [16], HD 4, hp 18, topple 2d6, Mv 30, Ml 10). The unpaid will change sides for any better offer of something to commemorate.
    soon: Bread in [town] is 1 gp a loaf. Anyone following cairns is lost on 3 in 6, and always toward [ruin].
    later: A fourth caravan is led astray. Pack animals left unwatched in town are eaten, and rations cannot be bought at any price.
    last: People are signing over their houses for a sack. A crowd sets out with hammers to level every cairn, honest or not.
    endings:
      - "Outbid him: Give every cairn the name of someone lost in the mountains; the bereaved have plenty. They go home, and [town] pays 600 gp. Each now expects flowers from passersby."
      - "Seize the flour: Take the mason and cart it all home, for a 900 gp share. The town eats. The cairns stay where they are, wrong, and guides charge triple."
      - "Too late: [town] starves down to half, and the mason owns it. The cairns have all the graves they want, and have learned how to get more."
  - opens: For sixty years a hermit at
    rooms:
      - name: Disciples’ Kitchen
        role: chamber
        features: [hearth]
        look: "Three lesser disciples tiptoe around a hearth, brewing tea as black as tar. They hold up a card: NOT A SOUND."
        search: Each has tried, and dropped a boulder. They lend tea (no sleep needed for three days), and mention that the master was often heard snoring, and nothing fell.
      - name: The Holding
        role: hall
        features: [circle, bones]
        look: A red-eyed girl sits in a chalk circle, beside an old man’s bones. Tiny writing covers the wall, and continues behind her.
        search: "She came back to study it, and dares not turn. Any noise drops a crag, 2 in 6. The method takes a Wisdom check and a day; its last line, behind her back, says that it can be shared: a hundred people need only remember it at breakfast. He was too proud to ask."
    soon: She yawns, and a rock the size of a barn lands outside [town]. Bells, dogs and carts are muffled by order.
    later: "She has begun to dream awake. The peak sags like dough, and what she dreams walks the slopes: double all encounters."
    last: "The peak leans so far that [town] has no noon. Gravel falls steadily: 1 hp an hour to the bareheaded."
    endings:
      - "Take her place: One of you learns the method and sits, for life or until relieved. She sleeps a week. [town] gives the rest of you 1,000 gp, and the sitter soup."
      - "Share it out: Persuade a hundred townsfolk to think of the peak each morning. It holds. They know their power, and threaten to forget whenever taxes come up; the council blames you."
      - "Too late: She sleeps, and [town] lies under a new hill, with its cellars intact and tapping. The pass is shut, and she wanders the roads, asking to be forgiven."
  - opens: An army that froze in the pass
    rooms:
      - name: Dispatch Rider
        role: chamber
        features: [bones]
        look: A horse’s bones lie across a rider, still frozen, who came by a shortcut. One arm holds out a satchel.
        search: It holds the recall, under the king’s seal, but damp has eaten the word “not.” The seal could be lifted onto a fresh letter with a Dexterity check.
      - name: Headquarters
        role: hall
        features: [cart, brazier]
        look: Dripping officers feed braziers around a cart. On it stands a general in a block of ice, head free, dictating.
        search: General Orsk (AC 3 [16], HD 7, hp 33, saber d8, Mv 0, Ml 11) has twelve pikemen (HD 1, hp 5, d6). He obeys the seal, spotting forgery 2 in 6. He stands on the pay, 3,000 gp; if that goes, the army sacks something regardless. Nobody has told the men the year.
    soon: Foragers in antique helmets buy up the food around [town], with coins that collectors want. They ask after people long dead.
    later: Pickets hold the passes, and demand a password three centuries old. Two looters hang by the road; their friends are recruiting.
    last: Ten companies parade, and ladders are issued. The general is free to the ankles. A herald gives [town] until dawn.
    endings:
      - "Show the seal: Hand him a convincing recall. He salutes, and marches home to a kingdom that is now somebody else’s. [town] pays 800 gp; that kingdom will want a word."
      - "Tell the men: Prove the year to the ranks, and see them paid. They desert. The realm gains two thousand homeless pikemen, cheap to hire, and one general who swears revenge."
      - "Too late: [town] is sacked, correctly, and garrisoned in the name of a dead king. Old law and old coin prevail, and the general is studying his map for what comes next."
  - opens: The royal survey has found our mountain
    rooms:
      - name: Surveyor’s Arrest
        role: chamber
        features: [cage, table]
        look: A woman in a cage is checking sums. Her instruments lie on a table, each hit once with a hammer.
        search: "She has found her error: the mountain was highest all along, by a yard. Nobody will listen to a known traitor, but her figures convince anyone who watches her remeasure."
      - name: The Great Jack
        role: hall
        features: [machine, pillars]
        look: A screw as thick as a tower rises from a giants’ machine, among cracked pillars. Singing volunteers march the capstan round.
        search: "Thirty patriots (AC 8 [11], HD 1, hp 4, capstan bar d6, Mv 90, Ml 9) follow Colonel Gurtner, who wants a safe margin. Knock out the pawl, and the realm drops at once: 4d6 here. Winding it down gently needs all thirty, for as many days as they have wound it up."
    soon: Water boils lukewarm in [town], and every road out ends in a step 600 feet high. Bunting is everywhere.
    later: The orchards are above the tree line, and dying. Travelers must rest one turn in three, and torches burn dim.
    last: The sky is dark at noon, and birds are walking. Everyone is at -2, and children are lowered over the border.
    endings:
      - "Wind it down: Convince the patriots, by figures or flattery, that they have won. The realm settles, and [town] pays 700 gp. The rival kingdom has meanwhile found its own jack."
      - "Knock out the pawl: The air returns with a bang. Every chimney falls, hot springs open, and the mountain ends fifth highest. You are paid in secret, and burned in effigy yearly."
      - "Too late: The thread strips, and the realm stays up. It is ringed by cliffs and grows nothing; newcomers are at -2 for a week. It is undeniably the highest."
  - opens: A very old giantess has come down
    rooms:
      - name: Her Luggage
        role: chamber
        features: [crates]
        look: A shroud like a mainsail lies folded on crates of keepsakes. One holds a baby’s shoe, in which you could row.
        search: "Her letters show a son who went over the sea, and never wrote. One from him lies unopened in the lining, mislaid ninety years ago: he has children."
      - name: The Wake
        role: hall
        features: [table, barrels]
        look: A giantess lies with her chin on her fists, filling half the room. A table and barrel are set for callers.
        search: Old Gerda (AC 4 [15], HD 12, hp 31, slap 3d6, Mv 90, Ml 12) is dying of loneliness. She means to lie by her husband, under the market. She would go elsewhere if he did, or put it off for news of kin. She will not resist being killed.
    soon: She visits [town] with a knotted rope, and chalks her outline across eleven streets. Houses inside it sell for 5 gp.
    later: She has turned the first sod, which was the tannery. Giant killers are arriving, and quarrel in every inn about shares.
    last: She has washed her hair and put on the shroud. Two hundred people refuse to leave, and sit on their roofs.
    endings:
      - "Move the husband: Haul his bones from under the market to a high valley. She follows, and leaves you her comb (1,200 gp). The middle of [town], which rested on him, subsides."
      - "Give her a reason: Bring news of living kin. She unpacks, and writes to them. [town] pays 600 gp; in a year, fourteen giants come to look after Grandmother."
      - "Too late: She lies down, as gently as she can. [town] is a ring of houses around a long green mound, and robbers tunnel for her rings."
  - opens: Four thousand people are fleeing a war
    rooms:
      - name: Guides’ Takings
        role: chamber
        features: [chest, table]
        look: A table is heaped with door keys, for houses that have been burned. The chest beneath it holds wedding rings.
        search: The rings come to 140 gp. The guides’ book shows an unwatched goat road, and a monthly payment to the very captain who keeps the town’s gate shut.
      - name: The Waiting Room
        role: hall
        features: [beds, hearth]
        look: Beds of coats cover the floor, around one small hearth. Hundreds of faces turn, and someone asks if you are the guide.
        search: "The rest are camped in every cranny near. A schoolmistress, Ilse Varga, has them in lists: 600 cannot walk. Six guides (AC 7 [12], HD 2, hp 9, axe d6, Mv 120, Ml 7) are selling the last firewood. The pursuers want just one man, who is here, is guilty, and is the only doctor."
    soon: Children come down alone to beg outside [town]. Feeding them is a 10 gp fine; some people are paying it.
    later: Fever breaks out at [ruin]. Enemy scouts are met on the heights, and offer 300 gp for the way there.
    last: Campfires fill the far side of the pass. The refugees have put their children in front, and are walking toward the gate.
    endings:
      - "Bring them in: Lead them down the goat road, and open the gate by shame or blackmail. [town] goes hungry, and faces a siege. Four thousand people will hide you anywhere."
      - "Give up the doctor: The army takes him and turns back, leaving 1,000 gp. The rest go home to ashes. Fever takes one in five, and the schoolmistress lists your names."
      - "Too late: They are caught beneath the walls, while [town] watches. Nobody there meets an eye afterward. The pass is haunted, and every night something knocks at the gate."
  - opens: A woman who can sing down avalanches
    rooms:
      - name: The Bid Box
        role: chamber
        features: [chest]
        look: A chest with a slot in it stands between two candles. A clerk’s stool has been kicked over beside it.
        search: Seven sealed bids can be steamed open, or altered. All but the poorest village broke the oath. A note to the cook says that the singer is voiceless after cheese.
      - name: Auction Room
        role: hall
        features: [dais, pews]
        look: Village elders sit far apart on pews. On a dais, a woman with a wrapped throat is gargling beside a map.
        search: Madlaina (AC 8 [11], HD 4, hp 15, high note 2d6 to all, save for half, Mv 120, Ml 9) has four deaf guards (HD 2, hp 9, d8). These seven left her village buried, to save the cost of digging. If all bid nothing, she will let them off. She knows they won’t.
    soon: She gives a free sample, and an empty hamlet vanishes. Envoys from every village try to borrow money from the party.
    later: Villages are robbing each other’s messengers, to lower the rival bids. Every path has an ambush of respectable people, 2 in 6.
    last: "[town] has melted its bells to bid. The poorest village has put on its good clothes, and is digging its own graves."
    endings:
      - "Empty the box: Get all seven to bid nothing, or make it look so. She keeps her word, and stays to sing slopes down safely. The elders must dig out her dead."
      - "Stop her voice: Gag or kill her, and take the 2,500 gp bid so far; the bidders will want it back. The slopes that she has loosened fall at random all year."
      - "Too late: The low bidder is buried, with ninety people. She announces next year’s auction. No village will shelter, guide or trade with anyone who has been to another."
