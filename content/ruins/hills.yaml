format: 1
ruins:
  - name: Spite Peel
    entrances:
      - "The blind door: on the windowless side, so the laird need never be seen leaving"
      - "The glaring window: twelve feet up, its sill worn into two elbow hollows"
    rooms:
      - name: Loyalty Porch
        role: entrance
        features: [statue]
        look: A wooden statue of a smiling neighbor stands here, bristling with darts. More darts are provided for visitors.
        search: Whoever hits the statue with a dart (AC 9 [10]) gets +1 to hit in this tower. Its base reads “Rab Tulk, who did not wave back.”
      - name: The Long Answer
        role: heart
        features: [machine]
        look: A crossbow as big as a barn door hums in a machine of pulleys. The laird’s skeleton sits behind it, one finger out.
        search: "The silver bolt, engraved RAB TULK, weighs sixty pounds (600 gp). Lifting it trips the steel string: 6d6 to the lifters, save for half. An hour’s cranking slackens the string safely. If fired, the bolt flies to the nearest living Rab Tulk, who is four years old."
      - name: Forty Attempts
        role: hall
        features: [rack]
        look: Crossbows hang along a rack, each dated a year later and built a size larger. Most have burst.
        search: The crossbow marked Year Six still shoots, for d10, and takes two rounds to load. A five-foot crank hangs beside it, and fits the laird’s great crossbow too.
      - name: Wire Walk
        role: chamber
        features: [forge]
        look: Steel wire runs from a forge to pegs all about, neck high and ankle high, singing in the draft.
        search: "The wires cut anyone who runs here: save or take d8. Fifty feet of spare wire is coiled on the anvil; it will bear an ox, or saw through a bar."
      - name: Spoonless Table
        role: chamber
        features: [table]
        look: A table is laid for a family of five with wooden pegs. Pale shapes on the wall show where plate hung.
        search: "The family silver was all melted for the bolt. One christening cup (40 gp) is wedged beneath the table, with a note: “Not this too, Father.”"
      - name: Watching Room
        role: chamber
        features: [shelves]
        look: Shelves of diaries flank a spyglass, bolted so that it can look only at the stump of another tower.
        search: The second diary records that the other tower fell on Rab Tulk, burying his 120 gp under its hearth. The next entry reads, “He is shamming.”
      - name: Unopened Post
        role: cell
        features: [crates]
        look: A crate holds forty small parcels, all addressed in the same cheerful hand, none of them untied.
        search: Each parcel is a jar of honey from Rab Tulk’s family, asking for peace. Six are still good, and heal d4. The silver bolt cannot harm anyone holding a jar.
  - name: Wheal Patience
    entrances:
      - "The pail rope: it lowers one person at a time, among thirty dinners"
      - "The tall chimney: iron rungs descend inside, too hot for bare hands"
    rooms:
      - name: Dinner Landing
        role: entrance
        features: [table]
        look: Thirty places are laid at a plank table, the crumbs brushed into heaps. Sooty bare footprints come and go.
        search: "Food left here is gone in a turn, and paid for with 5 gp of ore. Chalked on the table: “Do not let us out. Love to all.”"
      - name: The Seal
        role: heart
        features: [rubble, brazier]
        look: A wall of mortared rubble glows like the brazier before it. A paper is nailed there. Behind, men call for help.
        search: The paper is the owner’s sealing order, dated an hour before the fire, and is safe to take. The voices are the fire, imitating men. If the wall is breached, fire fills one more room each turn (2d6 a round). Thirty dead miners brace the far side to keep it in.
      - name: Fire Road
        role: hall
        features: [rails, cart]
        look: Rails run through blackened timbers to a cart of wet clay. Small flames along the roof lean toward you.
        search: Any torch carried here begins to whisper, and begs to be set down near wood. The cart holds three loads of clay; each closes a breach in the Seal in one round.
      - name: Kitchen Letters
        role: chamber
        features: [shelves]
        look: Shelves hold fifty years of pudding cloths, washed and folded. Each has a few words of news stitched in.
        search: One cloth, nine years old, asks a husband’s leave to remarry. He has chalked “Yes” on it, but never sent it up. His widow would give 60 gp for it.
      - name: Water Main
        role: chamber
        features: [machine, pool]
        look: A pumping machine stands over a black pool, its hose unrolled and ready. The handle is padlocked.
        search: The padlock bears the owner’s crest. If four people work the pump for an hour, the fire drowns for good, and the thirty dead miners can lie down.
      - name: Night Shift
        role: chamber
        features: [barrels]
        look: Barrels of ore stand sorted beneath a fresh-cut face. The picks leaning there have charred handprints on their hafts.
        search: The barrels hold 140 gp of ore, marked with widows’ names. Anyone who takes some suffers 1 extra damage per die from fire, until it is delivered.
      - name: The Thirty-First
        role: cell
        features: [beds]
        look: A short bed is tucked behind a ventilation flap. A boy’s cap hangs over it, not even singed.
        search: "Words are scratched inside the flap: “I saw Master bring the lamp oil. Davy.” Davy is sixty now, and drinks. He will testify if shown his cap."
  - name: Queen’s Howe
    entrances:
      - "The rutted door: it swings wide at midnight, and for one turn after"
      - "The badger’s sett: a crawl through roots, strewn with blue glass beads"
    rooms:
      - name: Wheel Wash
        role: entrance
        features: [stream]
        look: Two ruts ford a shallow stream. Both walls are deeply scored at the height of a knee.
        search: The scores were cut by the chariot’s scythes. It passes at midnight and again at dawn, doing 3d6 to anyone on the floor. A narrow ledge is safe.
      - name: Chariot Bed
        role: heart
        features: [cart, tomb]
        look: A scythed war cart stands by a queen’s open tomb, wheels muddy. Its harness hangs in the air, around no horses.
        search: The bronze bridle is on an invisible, breathing horse. Unbuckling it takes three rounds, and ends the nightly rides. Unless the horse is first fed oats, the chariot bolts over the thief (3d6). Anyone aboard at midnight is carried through four counties, and is back by dawn.
      - name: Turning Ground
        role: hall
        features: [pillars]
        look: Ruts loop between pillars, each carved with a county’s beast. Fresh wheat and a fence rail lie where they fell off.
        search: The ruts show where the chariot slows. Leaping aboard there takes a Dexterity check; failure does d6. The pillars swivel, and the chariot skips any county whose beast faces the wall.
      - name: Horses’ Portion
        role: chamber
        features: [bones, barrels]
        look: The bones of two ponies lie in bronze shoes, necks stretched toward a barrel just out of reach.
        search: The barrel holds six feeds of oats, still sweet. Whoever sets one before the bones is nudged by unseen muzzles, and cannot be surprised in this barrow.
      - name: Old Border
        role: chamber
        features: [table]
        look: A stone table is modeled into hills and fields. A groove runs round them, and a bead creeps along it.
        search: The bead shows the chariot’s route for tonight. Cutting a new groove with a knife sends it, once only, through any house or army within thirty miles.
      - name: Passengers
        role: chamber
        features: [pews]
        look: Hats, crooks and one wedding veil are heaped on a pew, beneath a carving of a woman holding tight.
        search: "The hats all blew off past riders. The veil (30 gp) is wrapped around a runaway bride’s note: “Jump at the third ford, where the sand is soft.”"
      - name: Driver’s Niche
        role: cell
        features: [bones]
        look: The bones of a girl crouch with both fists out, as if driving. Her wrists are wound with red leather.
        search: The wrist straps let their wearer steer the chariot for one night, but not stop it. The girl was buried alive with her queen. Her side of the wall is clawed.
  - name: Saint Crook’s
    entrances:
      - "The sheep gate: three feet high, so that everyone enters on all fours"
      - "The sunken grave: a headstone reading “She Was Not Lost” tilts over steps"
    rooms:
      - name: Counting Gate
        role: entrance
        features: [pews]
        look: Very low pews face a hay rack. A crook hangs from the roof, and dips once over each who passes.
        search: Anyone over whom the crook dips understands sheep until dawn. A ewe driven under it acquires a conscience, and asks what became of her lambs.
      - name: The Good Pasture
        role: heart
        features: [altar]
        look: Living grass covers the floor, up to an altar of rock salt licked into the shape of a shepherd.
        search: The gospel of the flock lies beneath the altar, written in hoofprints on sheepskin. It slides out only for someone who has eaten no meat for a day. Any sheep that hears it read gains a soul, and tells the rest.
      - name: Elders’ Fold
        role: hall
        features: [tomb]
        look: Small tombs stand in a huddle, all facing the same way. Each has a verse, and each verse rhymes with the last.
        search: The black sheep’s tomb is set apart. Her verse says, truly, that only someone who has gone a day without meat can take the gospel. Her silver bell is worth 45 gp.
      - name: Dipping Font
        role: chamber
        features: [pool]
        look: A ramp leads down through a pool that smells of tar and incense, and up again beneath a painted sunrise.
        search: The pool rids anyone who ducks under of lice and one curse. For a week afterward, the bather must save vs. spells to act differently from the rest of the party.
      - name: Wolf’s Trial
        role: chamber
        features: [cage, dais]
        look: A wolf’s skeleton sits in a cage before a dais. Twelve tufts of wool cling to the jury box.
        search: A slate gives the verdict, “Forgiven,” but no sheep could work the lock. If someone opens the cage, the wolf’s ghost takes the next bite meant for that person.
      - name: Shearing Vestry
        role: chamber
        features: [rack]
        look: Fleeces hang on a rack like vestments, each with a name tag and the words “Freely Given.”
        search: Each of the five fleeces halves damage from cold, but its wearer can never strike first. One has been painted gold, badly, by someone starting a rumor.
      - name: Priest’s Supper
        role: cell
        features: [table]
        look: A skeleton in a cassock sits at a table, before a turnip. A jar of mint sauce is hidden in his sleeve.
        search: "The priest’s confession lies under the plate: he lapsed once, and ate the deacon. He has written “Burn the gospel” and “Publish it,” and crossed out both."
  - name: Cupel House
    entrances:
      - "The lodgers’ door: a card in the fanlight says “Rooms, Hearty Board, No Invalids”"
      - "The slag chute: it opens on the dead hillside, gray and slick as soap"
    rooms:
      - name: Weighing-In
        role: entrance
        features: [machine]
        look: A weighing machine stands by the coat pegs. The portraits of the lodgers grow paler from left to right.
        search: The machine prints a ticket with the user’s value, at 10 gp a hit point. Its small print says “Withdrawals are final.” Monsters in this house attack whoever has the highest ticket.
      - name: The Paying Chair
        role: heart
        features: [throne, forge]
        look: A deep, soft throne stands by a little forge. A glass tube leads from its arm to a coin mold.
        search: "The silver-drawing needle is in the armrest. Each round, a sitter loses 1 hit point forever, and the mold drops 10 gp in silver. It feels lovely: save vs. spells to get up. The needle unscrews, but drains d4 hit points from anyone who handles it without gloves."
      - name: Hearty Board
        role: hall
        features: [table, hearth]
        look: A long table stands by a hearth, under a sampler reading “Eat Up.” Every chair has side rails.
        search: Nine black puddings hang in the flue; each heals d6. A seating plan shows each lodger moved one chair nearer the end every week, and then crossed off.
      - name: Second-Best Room
        role: chamber
        features: [beds]
        look: Four beds are made with dark red sheets. In one lies a young man, white and dry as a wasp’s nest.
        search: The young man is alive, with 1 hit point and 90 gp. He needs 10 gp more for his mother’s lease, and asks to be carried to the Paying Chair. It would kill him.
      - name: Furnace Foot
        role: chamber
        features: [forge, crates]
        look: Crates of lead bars surround a cold forge. Sweet gray dust furs everything, including a dead cat.
        search: The lead was only for show, to explain the silver. Anyone who stirs the dust must save vs. poison, or be at -2 to hit for a day.
      - name: Counting Parlor
        role: chamber
        features: [chest]
        look: An iron chest sits in a ring of armchairs. It is slightly warm, and has a pulse.
        search: The chest holds 130 gp in silver coins, which crawl toward whoever bled them. A donor who swallows 10 gp of their own silver regains the lost hit point.
      - name: The Last Lodger
        role: cell
        features: [statue]
        look: A statue of a stout man sits on a stool, rolling up its sleeve. It is gray, with a bright nose.
        search: The statue is the alchemist, who hid his silver by putting it into his own veins. Scraping him yields 70 gp. He is still alive, and his eyes follow the knife.
  - name: The Gowk Hole
    entrances:
      - "The funnel: forty feet down beside the stream, to a ledge piled with heather"
      - "The fox’s way: a crack behind a rowan, marked with two knotted plaids"
    rooms:
      - name: Catching Ledge
        role: entrance
        features: [nest, stream]
        look: A great nest of heather and old mattresses lies beside the falling stream. A board says “You Are Not Dead. Wipe Feet.”
        search: The nest makes the fall harmless. Splints are laid ready, beside a box for clan badges. Anyone who keeps wearing a badge gets -2 to reactions in this cave.
      - name: Treaty Rock
        role: heart
        features: [table, hearth]
        look: A stone table stands by a driftwood hearth. A sheepskin is pegged out on it, covered with thumbprints in pairs.
        search: The sheepskin is a treaty that settles the whole feud, with the way out mapped on its back. An old married couple, one from each clan, keep it. They lend it to anyone who swears to read it to both chiefs, and never to tell who is alive down here.
      - name: Wedding Floor
        role: hall
        features: [stalagmites]
        look: Stalagmites are hung with ribbons of torn plaid. A fiddle made from a shield and a shinbone rests against one.
        search: Notches on the stalagmites count the weddings and births. Striking them rings out the call to a dance, and every peaceable thing in the cave arrives within two turns.
      - name: The Unlucky
        role: chamber
        features: [tomb]
        look: Low tombs of stream cobbles lie side by side. On each is the knife that came down in its occupant.
        search: Each knife is labeled with the murderer’s name. Three of those named now hold office. Each would pay 100 gp for the knife, or send cousins to take it.
      - name: What Comes Down
        role: chamber
        features: [stream, shelves]
        look: "A net of belts strains the stream. Shelves hold the catch: drowned hens, turnips, a churn, eleven left boots."
        search: Thirty corked bottles on one shelf hold apologies, all from the same murderer. His victim lives here, and could be talked into answering. The murderer would pay 80 gp for a reply.
      - name: Pale Garden
        role: chamber
        features: [mushrooms]
        look: Mushrooms grow in tidy rows, under a painted sun that has clearly been argued about and repainted.
        search: The brown mushrooms make a week’s rations. Each of the four blue ones makes its eater seem dead for an hour; they are kept in case the clans come down.
      - name: Cradle Shelf
        role: cell
        features: [beds]
        look: A tiny bed is made from a breastplate. Above it, sheep have been drawn by someone going on hearsay.
        search: The bed’s baby has rickets, and needs daylight within the month. Her parents will show the way out to anyone who finds her a home with neither clan.
  - name: Dun Ravel
    entrances:
      - "The long way: walk all seven rings, and arrive at dusk, smelling roast ox"
      - "The nettle pit: climb straight across and drop ten feet, into the present day"
    rooms:
      - name: Seventh Ring
        role: entrance
        features: [brazier]
        look: A brazier is burning, or is a ring of rust; it depends on which eye you shut.
        search: The brazier burns for those who walked the spiral. They have six turns until horns sound; then attackers’ spears do them d6 a round until they leave. Those who climbed across see only shadows among nettles.
      - name: The Last Feast
        role: heart
        features: [throne, table]
        look: A chief stands before his throne, toasting a crowded table. Nettles show faintly through the guests.
        search: The chief holds the drinking horn until the sixth turn, when he is speared and drops it. He gives it sooner to anyone who tells him truthfully how tonight ends, and stays for the toast. Ale from it makes six people fearless for one fight.
      - name: Ox Roast
        role: hall
        features: [hearth]
        look: An ox turns over a long hearth. A scullion watches you wearily, and mouths each word just before you say it.
        search: The scullion alone remembers every repeat of this night, and every time she has died. She tells where anything is, in return for being carried out of the fort.
      - name: Unbarred Postern
        role: chamber
        features: [barrels]
        look: Barrels have been rolled aside from a little hatch, whose hinges shine with butter. Someone is whistling, badly.
        search: The whistler is the chief’s brother, who has taken 100 gp to open the hatch on the fifth turn. Stopping him delays the attack by three turns; the fort still falls.
      - name: Spear Loft
        role: chamber
        features: [rack]
        look: A rack holds sixty spears, beautifully kept. The shields beneath are stacked with their straps turned to the wall.
        search: Every shield strap has been cut nearly through. Three spearheads are inlaid with gold, and worth 40 gp each; working one loose takes a turn.
      - name: Overstayers
        role: chamber
        features: [bones]
        look: Bones lie among nettles, a thousand years old and wearing this year’s boots. Their arms are full of plate.
        search: These are looters who heard the horns and went back for more. Their silver has crumbled with age. One was keeping a tally of turns, which stops at seven.
      - name: Weaver’s Corner
        role: cell
        features: [machine]
        look: A loom, the only machine here, holds a cloth with a seven-ringed spiral. One thread runs back to its own beginning.
        search: The chief’s wife wove the cloth so that morning would never come. If the thread is cut, this hour is the last. Afterward there are only nettles, and the dead can rest.
  - name: Stamp Mill
    entrances:
      - "Under the stamps: twelve iron feet, falling in time to a skipping rhyme"
      - "The tailrace: a flooded culvert, two rounds underwater against the current"
    rooms:
      - name: Twelve Stamps
        role: entrance
        features: [machine]
        look: The machine drops twelve iron-shod beams in turn. Somebody has chalked a hopscotch grid beneath them.
        search: Anyone crossing under the stamps must save vs. paralysis or take 3d6. No save is needed by those who sing the skipping rhyme, and run at the pause after “and Mother comes home.”
      - name: Cam Loft
        role: heart
        features: [machine, chest]
        look: A great shaft turns in its machine, tripping lever after lever. An iron chest shudders across the floor with each blow.
        search: The chest holds 1,200 gp of silver, and weighs 300 pounds. The brass cam on the shaft causes the stamps’ one pause. Knocking it loose takes a Dexterity check; failure crushes a hand (2d6). Without the cam, the stamps never pause, even for those leaving.
      - name: Dancing Gravel
        role: hall
        features: [rubble]
        look: Heaps of rubble hop with every thud, and have sorted themselves by size into neat rings.
        search: "The din drowns speech here, and spells fail on 2 in 6. The innermost ring is silver grit: each turn of sweeping gathers 20 gp, up to 100 gp."
      - name: Millwright’s Desk
        role: chamber
        features: [table]
        look: Plans cover a table, weighted with a child’s clogs. Notes of music are penciled under each drawing of a gear.
        search: The plans show that the millwright timed the stamps to his daughter’s rhyme, so that she could bring his dinner. All four verses are here, with the pause marked in red.
      - name: Headrace
        role: chamber
        features: [stream, machine]
        look: A buried stream drives the wheel of the machine. The sluice lever has been bent by people hanging from it.
        search: "The lever needs a combined Strength of 40. It shuts the sluice and stops the stamps for three turns. The silence wakes everything in the mine: check for monsters each turn."
      - name: Flat Goods
        role: chamber
        features: [rack]
        look: A rack displays a helmet, a lantern and a boot, each four feet wide and as thin as a pancake.
        search: The foreman kept these as warnings. A flattened sword among them will slide through a door crack to lift the bar. A flattened purse is now one coin, worth 35 gp.
      - name: Deaf Man’s Bunk
        role: cell
        features: [beds]
        look: A bed hangs from the roof on springs. Its pillow has two deep dents, and wax all over it.
        search: A tin under the pillow holds six pairs of earplugs, proof against songs and shrieks. Whoever sleeps here learns the beat, and saves at +4 under the stamps.
  - name: The Pit Mother
    entrances:
      - "Between her knees: a door of black lead, its latch shaped for four fingers"
      - "Her apron hem: a fold at the back, where the lead has cracked"
    rooms:
      - name: Pledging Block
        role: entrance
        features: [altar]
        look: A hatchet lies on an altar no bigger than a stool. Bandages are rolled beside it, some quite new.
        search: Whoever leaves a finger on the altar (d4 damage) can never be hurt by falling stone. A slate, dated this month, lists two hundred working miners who have done so.
      - name: Three Thousand
        role: heart
        features: [shelves, statue]
        look: Fingers stand upright on shelves, thousands of them, many ringed. All press against the roof, around a kneeling statue.
        search: Each ring taken (10 gp) collapses a distant tunnel, killing d6 miners. The first miner’s finger is in the statue’s mouth, and holds up this shrine. Whoever takes it must put a fresh finger in its place, freely given, or the roof falls in three turns.
      - name: Little Galleries
        role: hall
        features: [table]
        look: A vast table holds every mine in the hills, modeled in lead. Specks of light move along the tunnels.
        search: The two hundred specks are working miners. Anyone who touches a tunnel hears the talk in it. Three specks are walled off in a forgotten working, and one has just gone out.
      - name: Her Burden
        role: chamber
        features: [pillars]
        look: Two lead pillars, veined like forearms, rise through the roof. They tremble, and sweat runs down them.
        search: The pillars are the Mother’s arms. Anyone who helps her push for a turn takes d6 damage, hears a sigh, and has Strength 18 for a day. Nobody has offered before.
      - name: Owners’ Pew
        role: chamber
        features: [pews]
        look: One cushioned pew stands behind a rail. On its ledge is a row of plump, pink, perfect fingers.
        search: The mine owners’ fingers are wax, so their five rings (25 gp each) can be taken without harm. The owners’ own houses have lately begun to crack.
      - name: Thief’s Penance
        role: chamber
        features: [rubble]
        look: A man’s legs stick out from a neat heap of rubble. The rest of the ceiling is flawless.
        search: The dead man’s fist holds a ring inscribed “Denzil, from Bet.” It was his own. He took it back from his pledged finger, forgetting that he was underground.
      - name: Mother’s Mending
        role: cell
        features: [chest]
        look: A sewing chest stands open on needles, gut and thimbles. Something taps, patiently, in the bottom drawer.
        search: The tapping is the finger of a miner who died in bed. Hung on a thread, it points to the nearest unsound roof or falling trap within sixty feet.
  - name: Blackmail Gate
    entrances:
      - "The wicket: a coin in the slot lifts the latch, and does nothing else"
      - "The gully drain: a grating, with a lead disk wired to the bars"
    rooms:
      - name: Hat Rack
        role: entrance
        features: [rack]
        look: A rack holds thirty hats, each with a ticket. A notice promises that nothing left here will be stolen.
        search: "The notice is true: anything hung on the rack is safe. Whoever takes another person’s hat is robbed by the next three people they meet."
      - name: Token Vault
        role: heart
        features: [chest, table]
        look: A chest stands on a table, unlocked, under a row of hanged men’s boots. The lid says “Paid Up?”
        search: The chest holds the bag of reivers’ tokens; each obliges any hill bandit to help once. The taker must put a tenth of their money in the chest. Otherwise the boots drop and kick the thief, for d6 a round, all the way out of the gate.
      - name: Restitution Yard
        role: hall
        features: [cart, crates]
        look: A cart stands half loaded from crates of spoons, quilts and cowbells. Every item has an address tied on.
        search: The goods were recovered for the bandits’ clients, but never returned. Each of six deliveries earns 20 gp, and a bed for life at that farm.
      - name: Rate Card Room
        role: chamber
        features: [table]
        look: Cows, barns and grandmothers are painted over a table, each with its yearly price. Grandmothers are dearest.
        search: A ledger on the table shows one widow’s farm paid up for ninety more years. She is being raided now, and any bandit shown the page will ride to help her.
      - name: Captain’s Example
        role: chamber
        features: [cage]
        look: A skeleton in a splendid coat hangs in a cage. A dead hen is tied around its neck.
        search: The skeleton is the band’s founder, hanged for taking one hen from a client. His coat (60 gp) gives +2 to bandits’ reactions, but only if worn with the hen.
      - name: Lead Kitchen
        role: chamber
        features: [hearth]
        look: Ladles and strips of church roof lie by a hearth. A little iron mold has been broken in two.
        search: The mold, if wired together, casts false tokens with a hairline seam. A bandit spots one on 2 in 6, and bandits torture forgers.
      - name: Behind the Slot
        role: cell
        features: [barrels]
        look: A tin pipe comes out of the wall above a barrel. A stool and a speaking tube stand beside it.
        search: The barrel holds 85 gp in small change, dropped through the slot by travelers. Words spoken into the tube boom across the gully; a card prompts, “YOU ARE PROTECTED.”
  - name: Dowser’s Folly
    entrances:
      - "The handle door: at the foot of the fork, in a frame wrenched crooked"
      - "The left tip: a skylight, now low enough to climb into from the grass"
    rooms:
      - name: Leaning Lobby
        role: entrance
        features: [barrels]
        look: Barrels have all rolled to one wall. A plumb line hangs well off true, and swings out and back, slowly.
        search: The plumb line swings in time with the breath of something far below. Anything dropped in this house rolls toward the Rod’s Cradle.
      - name: The Rod’s Cradle
        role: heart
        features: [machine, pit]
        look: A white fork of whalebone strains in a brass machine, pointing down a pit. Warm air rises, stops, and rises.
        search: "The fork is the whalebone dowsing rod, which finds whatever its holder names. Unclamping it makes the tower spring straight: 2d6 to everyone not tied down. It was cut from the calf of a whale that swims in stone, and points at the mother. She is ninety feet down, and rising."
      - name: Trial Beds
        role: hall
        features: [crates]
        look: Crates of earth stand in rows, labeled Silver, Water, Cheese and Nothing. Hazel twigs are stuck in them, all bowing.
        search: One twig in the Nothing crate bows sideways; it truly points to any silver within thirty feet. The dowser’s last 70 gp is buried in the Cheese crate.
      - name: Listening Floor
        role: chamber
        features: [pool]
        look: Ear trumpets are planted around a pool of quicksilver. Rings cross it, though nothing has touched it.
        search: Anyone using an ear trumpet hears a vast, low song, and must save vs. spells or weep for a turn. Humming it back makes the creature below lie still for a year.
      - name: Right-Hand Fork
        role: chamber
        features: [beds]
        look: A bed has been sawn shorter on one side, again and again. Its legs are now wedges.
        search: A diary in the bed records the tower dipping a foot a year. The last entry says, “Not silver. It has turned over. It knows what the rod is made of.”
      - name: Whaler’s Invoice
        role: chamber
        features: [bones, crates]
        look: Small ribs and flipper bones lie in a packing crate, crusted with garnets where barnacles should be.
        search: The crate’s label says “One calf, from a quarry.” The garnets fetch 110 gp. If the bones go down the pit in the Rod’s Cradle, garnets and all, the mother takes them and leaves.
      - name: Blowhole
        role: cell
        features: [well]
        look: A well has cracked its curb. The ceiling above is plastered with gravel, and deeply dented.
        search: The well spouts gravel every third turn, doing 2d6 to anyone looking down. Each spout leaves d6 gp of silver, from a lode a mile too deep to dig.
  - name: Weeping Bridge
    entrances:
      - "The midway hatch: a slab in the roadway, over steps down inside the pier"
      - "The dry niche: one coffin-shaped hollow has stopped dripping, and its back is loose"
    rooms:
      - name: Waterman’s Step
        role: entrance
        features: [stream]
        look: A thread of stream crosses the floor in a channel cut for a torrent. The vaults run on beneath the riverbed.
        search: No undead can cross the stream while it runs, but one careless boot would dam it. A day’s digging outside restores the full flow. The inner bank is covered with scratches.
      - name: The Laird’s Island
        role: heart
        features: [tomb, stream]
        look: A chained tomb stands in a loop of stream, silted nearly shut. A hand hangs out, dabbling a finger.
        search: The hand is the hanged laird’s, and wears his signet. He offers it for one shovelful of mud in the stream, which would free every corpse here. Pulling the ring off takes Strength 16. He grips anyone weaker, for d6 a round, until splashed with water.
      - name: Bad Neighbors
        role: hall
        features: [coffins]
        look: Coffins stand upright under separate drips, like people waiting in the rain. Rings glint through the cracks.
        search: Each of twelve coffins holds a corpse with a 10 gp ring, and opens d4 rounds after being moved from its drip. The corpses loathe each other, and gladly reveal each other’s traps and treasure.
      - name: Silt Trap
        role: chamber
        features: [pool, rubble]
        look: A pool is choked with rubble, each stone no bigger than could be pushed through a coffin’s keyhole.
        search: The dead have been flicking these pebbles for two centuries, to block the stream. A scoop and a sluice bar lie here; with both, restoring the flow takes only three hours.
      - name: The Mistake
        role: chamber
        features: [coffins]
        look: One white coffin is wedged among the black. Someone inside is humming a lullaby, and losing her place.
        search: The woman in the white coffin left her grave only to look in on her baby, who is now eighty. If carried over the water for one visit, she crumbles, leaving a 90 gp locket.
      - name: Wet Undertaker’s
        role: chamber
        features: [barrels, cart]
        look: A handcart carries a barrel on stilts, fitted with a sprinkler, above a coffin-sized tray.
        search: The cart brought the restless dead here. When filled, it sprinkles a ring of running water around itself for three turns, which no undead can cross.
      - name: Reserved Niche
        role: cell
        features: [coffins]
        look: A new coffin leans here with its lid off, under a drip. The brass plate has been polished.
        search: The plate names a living magistrate. Inside is his sealed confession, listing the people whom he means to visit when he is dead. His heirs would give 100 gp for it.
  - name: The Iron Mole
    entrances:
      - "The tail hatch: up the rusted thread, then down through the hull into its tunnel"
      - "The spoil vent: a molehill nine feet high, with a ladder inside"
    rooms:
      - name: Winding Deck
        role: entrance
        features: [machine]
        look: Six handles stick out of a machine. A drive chain runs away along the tunnel, where the nose went on alone.
        search: If six people wind the handles for a turn, the nose bores sixty feet toward the richest treasure nearby. If the party carries over 2,000 gp, it comes for them.
      - name: The Nose
        role: heart
        features: [machine, tomb]
        look: The boring machine has stopped with its tip through the wall of a tomb. Inside, a man in goggles is pouring wine.
        search: The diamond nose cone (900 gp) can be unscrewed only from inside the tomb. Anyone who enters without a barrow coin cannot leave, until the engine is wound on through the wall. The man is the inventor, kept as the dead king’s cupbearer until someone else takes his jug.
      - name: Spoil Gallery
        role: hall
        features: [rails, cart]
        look: A cart on rails stands among bulging sacks, each stenciled GOLD in a hopeful hand.
        search: The sacks hold only clay. Each turn of sifting turns up a barrow coin stamped with a blind king, three in all. Each lets one person leave the tomb at the Nose.
      - name: Greed Compass
        role: chamber
        features: [table]
        look: A needle as long as a sword floats over a table, nosing after your purses like a dog.
        search: The needle points to the most valuable thing within 120 feet, and weighs thirty pounds. It once spent a week pointing at the inventor’s wife; he logged this as a fault.
      - name: Bit Shop
        role: chamber
        features: [forge, rack]
        look: "Ruined drill heads fill a rack by a forge: iron, steel, flint, and one of false teeth."
        search: A hand auger here bores a fist-sized hole through a foot of stone each turn, ten times. The forge has no flue; lit, it chokes everyone in two turns.
      - name: Crew’s Hammocks
        role: chamber
        features: [beds]
        look: Six beds hang in gimbals. Every nightshirt has one sleeve twice as wide as the other.
        search: A note on one bed says that the crew heard feasting ahead, and the master went in to ask the way. Their liniment, two doses, gives +2 Strength for an hour.
      - name: Pilot Model
        role: cell
        features: [cage]
        look: A clockwork mole the size of a loaf butts against its cage, always in the same corner.
        search: The mole, if freed, burrows ten feet a round to the nearest gem, swallows it and runs down. Its last meal, a 50 gp ruby, is still inside.
  - name: Blue John’s
    entrances:
      - "The banded mouth: pass the hat on the stick, and keep your hood up"
      - "The sparkling seep: a crawl that leaves clothes stiff and faintly purple"
    rooms:
      - name: Umbrella Stand
        role: entrance
        features: [rack]
        look: Umbrellas lean on a rack, turned to purple glass. Notes are tucked among them, each beginning “Have you seen.”
        search: The notes are from twelve families, each offering 20 gp to have a missing relative brought home. Two oilskin capes here are still supple, and keep off the drip for a day.
      - name: The Dozen
        role: heart
        features: [statue, pool]
        look: Twelve statues of purple and gold sit around a pool, chins on chests. One has a lamb in her lap.
        search: The statues are local people, worth 300 gp each and weighing 400 pounds. The shepherdess lets go of the gemstone lamb if called by her name, Annis, or if her fingers are broken. Each turn here, everyone must save vs. spells or sleep until shaken.
      - name: Boot Orchard
        role: hall
        features: [stalagmites]
        look: Boots, teapots and dead mice hang on strings among the stalagmites, each under its own drip, each with an owner’s tag.
        search: Five of the hanging things have turned wholly to gemstone, and are worth 25 gp each. The rest are only crusted, which a buyer notices on 4 in 6.
      - name: Dealer’s Bench
        role: chamber
        features: [table, crates]
        look: A saw lies on a table, by crates of straw stenciled “Genuine Dwarf Work.” One crate holds a purple ear.
        search: An order book on the table lists twelve statues, and a thirteenth, “child, seated,” for next year. It names the dealer, and the orphanage that he has written to.
      - name: Blue John
        role: chamber
        features: [throne]
        look: An old miner sits on a throne of dripstone, gem to the breastbone. He asks whether his hat is still there.
        search: This is Blue John, who has lasted nine years by leaning his head out of the drip. He knows the names of all twelve sleepers, and trades them for a pipe of tobacco.
      - name: The Source
        role: chamber
        features: [crystals, stream]
        look: A violet stream slides over crystals. A trout hangs in it, glittering, caught in the middle of a turn.
        search: "A flask of the stream’s water heals d8, and leaves a gemstone scar. A third dose stiffens the drinker for good: -2 Dexterity."
      - name: Sour Corner
        role: cell
        features: [pool]
        look: A yellow pool fizzes in a pitted basin. The rock around it is the only plain gray in the cave.
        search: The yellow water turns gemstone back to flesh, in twelve hours’ soaking. There is enough to wake one person, and all twelve families will want it.
  - name: Ninefathers
    entrances:
      - "The Garrow door: under a carved ram facing left; spit before you knock"
      - "The Tulk door: under a ram facing right, and blocked with a hinged slab"
    rooms:
      - name: Clan Threshold
        role: entrance
        features: [statue]
        look: A statue of the First Garrow scowls here, fist raised. Its badge is of newer stone than the rest.
        search: "The badge turns on a pin, and has the Tulk ram on its back. The dead here take anyone wearing both clans’ colors for family: +2 to reactions."
      - name: Nine Coffins
        role: heart
        features: [coffins]
        look: Nine coffins lie in a row, with a name at the head and a different name at the foot.
        search: The shared family tree is embroidered on one long shroud, which runs through all nine coffins. As it is pulled out, each corpse sits up and asks, “Whose child are you?” Any answer but “Yours” earns a blow for d6. Either clan pays 500 gp to hide the shroud.
      - name: Curtain Hall
        role: hall
        features: [pews]
        look: Two blocks of pews stand back to back, with a heavy curtain between. It has been darned from both sides.
        search: A schedule sewn in the curtain’s hem gives each clan alternate days here. Both clans’ grandmothers have initialed it. They have always known, and would kill to keep it quiet.
      - name: Hall of Noses
        role: chamber
        features: [shelves]
        look: Death masks fill the shelves, Garrows on the left and Tulks on the right. It is all the same nose.
        search: A mask held to the face passes its wearer as a cousin in either clan, by lamplight. One is of beaten silver, worth 80 gp.
      - name: Ram’s Place
        role: chamber
        features: [dais]
        look: A dais has been built for a ram’s coffin, with four sockets for the legs. It has never been used.
        search: Under the dais is a bill of sale for the ram whose theft began the feud. A note adds that the two brothers ate it together, drunk, and forgot.
      - name: Those Who Saw
        role: chamber
        features: [bones]
        look: The bones of two young men sit propped together, in different plaids. Each has been stabbed from behind.
        search: The two men met here, learned the truth, and set off to tell it. Each was killed with a knife of his own clan. Whoever carries both knives cannot be surprised by kin or hirelings.
      - name: One Cradle
        role: cell
        features: [beds]
        look: A double cradle, a bed for twins, is carved with two rams. An old woman’s shawl lies folded over it.
        search: When the cradle is rocked, a voice says, “Boys.” Anyone fighting within earshot must save vs. spells or stop, ashamed. Shaking out the shawl does the same, once, anywhere.
  - name: Hush Level
    entrances:
      - "The felt door: it opens without a sound, unless somebody knocks"
      - "The rabbit hole: a sandy slide, which brings down pebbles at every grunt"
    rooms:
      - name: Slipper Room
        role: entrance
        features: [shelves]
        look: Felt slippers fill the shelves, under a painting of a finger laid to lips. Dust sifts down as you breathe.
        search: "A sign warns, truly, that a shout or clash of metal in this mine drops the roof: 2d6 to all in the room. There are slippers and weapon muffles for eight people."
      - name: Hiccup Face
        role: heart
        features: [crystals, rubble]
        look: Silver crystals cover the wall like frost. An arm sticks out of the rubble below, holding a pick.
        search: The felt-headed silver pick silently cuts 100 gp of silver a turn here, for eight turns. Whoever pries it from the dead hand catches hiccups, and must save vs. poison each turn or bring down the roof (2d6 to all). A fright cures the hiccups, if it is a quiet one.
      - name: Hanging Acre
        role: hall
        features: [pillars]
        look: Thin pillars of stacked slate hold up a roof that sags between them like wet canvas.
        search: The roof is so weak that even speech drops it, on 1 in 6. A cord links the pillars to a safe corner; one tug does 4d6 to everyone else in the room.
      - name: Finger School
        role: chamber
        features: [pews]
        look: Padded pews face a wall of painted hands. The rudest signs have been touched up most often.
        search: The paintings teach the miners’ sign language; an hour’s study is enough for tactics. A magic-user who studies all day learns to cast one chosen spell silently.
      - name: Sneezing Room
        role: chamber
        features: [barrels]
        look: Barrels lie on their sides, each lined with fleece and pierced with a hole the size of a head.
        search: Miners put their heads in the barrels to cough, laugh or grieve. A corked one holds ten years of screams. Rolled at an enemy, it bursts, and drops the roof there (2d6).
      - name: Muffled Stable
        role: chamber
        features: [cart]
        look: A cart with quilted wheels stands by a manger. Four knitted socks, pony-sized, hang up to dry.
        search: The cart moves 400 pounds in silence, but someone has wired a bell beneath it, with the clapper tied by one hair. Unless removed, it rings at the first bump.
      - name: Foreman’s Rage
        role: cell
        features: [table]
        look: A table is heaped with slates, on which someone has written in larger and larger capitals.
        search: The last slate says “SEND HIM UP, HE HAS BEEN AT THE FIZZY BEER.” Three bottles remain beneath the table. Each pops loudly d4 rounds after being shaken.
  - name: Fane of Amends
    entrances:
      - "Under the pans: steps go down where the great scales’ post meets the turf"
      - "The killers’ door: a low hatch behind one column, for coming unobserved"
    rooms:
      - name: Declaration
        role: entrance
        features: [altar]
        look: A slab altar is worn by the heels of corpses. Above it is carved “Who Did This?”
        search: Anyone who reads the carving and has killed a person must save vs. spells or name the victims aloud. Smaller letters explain that only a killer’s own silver can raise the dead.
      - name: The Beam
        role: heart
        features: [machine, dais]
        look: The scales’ machine comes down through the roof to a dais. A green weight creeps along its arm, toward the end.
        search: A corpse on the scales revives when balanced with its killer’s silver (about 1,500 gp). The jade counterweight creeps outward while any yearly payment is overdue. In twelve days it will drop, and everyone ever raised will die. Unhooking it cancels all debts, but the scales never work again.
      - name: Yearly Payments
        role: hall
        features: [shelves, barrels]
        look: Shelves hold a lamp for each person raised, above a barrel for each killer. Several lamps are guttering over one barrel.
        search: The guttering lamps are the victims of one bandit, now ninety and penniless. He owes 120 gp, and the money must be his own. Wages would count, if someone hired him.
      - name: Waking Room
        role: chamber
        features: [beds]
        look: Beds stand in pairs, one soft and one hard. The hard ones have a stool and a bowl for spooning broth.
        search: Killers nursed their revived victims in these beds. Anyone tended here overnight by the person who wounded them heals fully. A shelf of wedding favors suggests how it often ended.
      - name: Short Weight
        role: chamber
        features: [cage]
        look: Something in a cage has a woman’s left side, alive and knitting. The right is bones.
        search: The woman’s husband killed her, then paid half her weight in plated lead. She has been like this for thirty years. She names him, and begs to have the other 750 gp collected.
      - name: Silver Sink
        role: chamber
        features: [pit]
        look: Coins lie thick around the lip of a pit. From far down comes the sound of careful counting.
        search: The spilled coins come to 130 gp. If any are taken, the counting stops, and the thief loses 1 hit point until they are returned.
      - name: Volunteer’s Cell
        role: cell
        features: [table]
        look: A knife and a purse lie on a table, with a contract signed by two people.
        search: The contract shows that a dying man hired a friend to murder him, so as to be raised cured. The friend never came back with the silver; the purse holds his address.
  - name: Fiddler’s Sink
    entrances:
      - "The green crack: sidle in at the worn ring, left foot first, on the beat"
      - "The wallflowers’ gap: behind a thorn bush, where people crept out for air"
    rooms:
      - name: Cloak Heap
        role: entrance
        features: [rack]
        look: A rack sags under cloaks a century out of fashion, still wet with rain. A reel is playing somewhere.
        search: The music is heard all through the cave, and each turn spent hearing it is a day outside. Plugged ears prevent this; a candle here has wax enough for three people.
      - name: The Long Reel
        role: heart
        features: [dais, circle]
        look: Forty dancers whirl in a circle, flushed and laughing. On a dais, a gray man saws at a fiddle with one string.
        search: The fiddle’s one gut string is the fiddler’s own, and still attached. He can stop only if someone else plays a tune through; a player who fails a Dexterity check takes his place forever. Cutting the string kills him. Either way, the freed dancers go home and want their farms back.
      - name: Supper Interval
        role: hall
        features: [table, barrels]
        look: A table of pies steams beside a barrel. The same pie has been going cold since your grandmother’s day.
        search: The pies are excellent mutton, and stay hot for a year. Anyone who drinks the ale must save vs. spells or join the dance.
      - name: Sitting Out
        role: chamber
        features: [pews]
        look: A girl on a pew is rubbing her foot. She asks if it has stopped raining; her baby is with a neighbor.
        search: The girl thinks that it is still the night she came. She knows that the fiddler longs for someone to take over. Her great-grandson has the farm, and would pay 100 gp to keep her here.
      - name: Heirs’ Handiwork
        role: chamber
        features: [rubble, cart]
        look: Fresh rubble and a cart of mortar stand by a half-built wall. The trowels have been dropped in a line.
        search: The dancers’ heirs came to wall up the cave, and are now dancing too. Their coats hold 55 gp, and six pairs of earplugs that they forgot to put in.
      - name: Worn-Out Shoes
        role: chamber
        features: [bones]
        look: Shoes are heaped to the roof, danced through. Lower down there are small bones in them.
        search: "The shoes are from an earlier dance, which went on after the dancers’ feet wore through. One red pair is whole: it adds 30 to movement, but the wearer cannot stand still or hide."
      - name: The Spare Case
        role: cell
        features: [coffins]
        look: A fiddle case lies open, the size of a coffin. Three snapped strings are coiled in it, each labeled with a name.
        search: The strings are all that is left of three earlier fiddlers. Burning one gives back a day lost here to everyone who breathes the smoke, and a voice says thank you.
troubles:
  - opens: The feud was to end with a wedding
    hook: "The bride’s errand: Ishbel Tulk stops the party in the street, since they belong to neither clan. She offers her 500 gp dowry to have her groom brought quietly back from [ruin]."
    people:
      - "Ishbel Tulk: The bride, at the dressmaker’s in [town]. She knows that her mother took the groom, but not why. She has overheard the kidnappers’ password, “Dear Robert.”"
      - "Dame Grizel Tulk: The bride’s mother, at [ruin] with four nephews. She has just learned who killed her son Robert. She wants the wedding stopped, and cannot bear to say why."
      - "Ewan Garrow: The groom, caged at [ruin]. He killed Robert in a night raid, before he met Ishbel. He loves her, and will promise anything to keep it from her."
    town: Wedding garlands hang over shuttered shops. Garrow and Tulk guests are arriving early, in mail. Beds cost double, and anyone who draws a weapon starts a brawl on 3 in 6.
    rumors:
      - says: The bride’s mother ordered a wedding hamper sent to [ruin]. Who picnics at a time like this?
      - says: The Garrows have hidden their own groom, to shame the bride. It was their knife.
        but: Dame Grizel had the knife made, to throw the blame.
    rooms:
      - name: Kidnappers’ Mess
        role: chamber
        features: [table, crates]
        look: A wedding hamper has been unpacked from its crate onto a table. Someone has been practicing Garrow brands on the cheese.
        search: "Five more knives with Garrow badges lie here, and a Tulk smith’s bill for making them. A note says: “Keep him fed until the wedding is off. Password, Dear Robert. Aunt Grizel.”"
      - name: The Groom’s Keep
        role: hall
        features: [cage, table]
        look: A young man in wedding clothes holds wool through the bars of a cage. At a table, a gray woman winds it.
        search: Dame Grizel has learned that Ewan, the groom, killed her son. He admits it; his bride does not know. Four nephews (AC 6 [13], HD 2, hp 9, sword d8, Mv 120, Ml 8) attack anyone who lacks the password. Grizel frees Ewan if he swears to tell Ishbel before the wedding. The wool is from her son’s unraveled coat.
    wanderers:
      - "Two nephews: These Tulks (AC 6 [13], HD 2, sword d8, Mv 120, Ml 8) wear Garrow badges, upside down. They attack unless greeted with “Dear Robert.”"
      - "Garrow trackers: Three of the groom’s cousins (AC 7 [12], HD 1, spear d6, Mv 120, Ml 9) seek him. If they meet a Tulk, the feud resumes."
    soon: Guests camp in two fields outside [town]. Armed parties stop all travelers, and search their packs for a groom.
    later: Ewan’s best man is stabbed over the seating. Both clans take hostages, and every gate asks strangers whose side they are on.
    last: The feast tables become barricades. Ishbel waits at the altar in a mail shirt, and adds her last 200 gp to the reward.
    endings:
      - "Fetch him quietly: Free Ewan and say nothing. The wedding goes ahead, and Ishbel pays you her 500 gp dowry. Dame Grizel knows your faces, and may tell her story any day."
      - "Make him confess: Ewan tells Ishbel at the church door. She marries him after a year’s silence and a blood price of 600 gp, which you must raise. That peace lasts."
      - "Too late: Ninety die at the wedding breakfast. [town] is split by a wall, every road has two tolls, and no hireling will serve beside one of the other clan."
  - opens: Silver is being spent in
    hook: "The marked change: The party is handed a black old coin in change. The shepherd Tibby Aske begs it from them, and offers a tenth of her flock to anyone who will plead for her at [ruin]."
    people:
      - "Tibby Aske: A shepherd, sleeping in the sheep pens of [town]. She has forty ewes left of two hundred. She has followed the dead to [ruin], and can show the way."
      - "Lemuel Scarth: The last of four tunnelers, now a prisoner at [ruin]. He wrote down where every coin was spent, and will say anything to see daylight."
      - "The Reckoner: The barrows’ dead treasurer, at her counting table in [ruin]. She bears no malice, and never sleeps. She wants her books to balance, and will hear offers."
    town: Everyone has new boots, and the shepherds have stopped speaking to them. Prices are up by half, and every purchase brings d4 black old coins in change, which the dead can smell.
    rumors:
      - says: Lemuel Scarth stood drinks all month in black silver, and wrote down every round. Then he went back for more.
      - says: Melt those old coins down and the dead lose track of them.
        but: The dead count by weight, and add a fee for damage.
    rooms:
      - name: Tunnelers’ Split
        role: chamber
        features: [table, barrels]
        look: Spades lean on a barrel. Three heaps of old silver lie on a table, and three hats, with nobody under them.
        search: The heaps hold 140 of the missing coins. Lemuel’s pocket book lists who was paid the rest, street by street. With it, collecting them takes five days instead of fifteen.
      - name: Barrow Exchequer
        role: hall
        features: [table, bones]
        look: Through a ragged hole, a dead woman slides beads along a counting table. Sheep bones are stacked behind her in tens.
        search: The Reckoner (AC 4 [15], HD 5, hp 24, cold touch d8, Mv 90, Ml 12) wants her 4,000 coins; if she is destroyed, another rises at dusk. She will take 8,000 new silver pieces instead, or a living clerk for seven years. Lemuel kneels as her footstool, and begs you to find a clerk. His three partners are among the bones.
    wanderers:
      - "Dead drovers: Three (AC 6 [13], HD 2, bronze goad d6, Mv 60, Ml 12) bring in tonight’s ten sheep. Hindered, they take a character instead."
      - "An auditor: This corpse (AC 6 [13], HD 3, cold touch d6, Mv 90, Ml 12) sniffs every purse for barrow silver, takes it, and gives a receipt."
    soon: Tibby brings her ewes inside [town], and still loses them. Mutton is nearly free, and shopkeepers hide old coins in your bread.
    later: The dead go door to door by night, with scales. Anyone carrying an old coin wakes with a tally on the forehead.
    last: The town’s last ewe is gone. Tibby and thirty other shepherds find numbered tags on their ears, and ask to sleep in the party’s room.
    endings:
      - "Pay it back: Pry all 4,000 coins out of [town], purse by purse. The Reckoner returns Lemuel and every sheep, somewhat quieter, and tips you 400 gp. No shopkeeper ever forgives you."
      - "Leave a clerk: Someone living serves the Reckoner for seven years, and she writes off the debt. The town keeps its silver, and gives a house to whoever found the volunteer."
      - "Too late: The shepherds are taken, and tend dead flocks by moonlight. The hills go to gorse, wool triples in price, and anyone sleeping outdoors is counted."
  - opens: The hills are settling. Old workings run
    hook: "The hole in the street: A cart drops through the cobbles in front of the party. Keziah Trounce throws them a rope, then offers the council’s 800 gp to go to [ruin] and stop the falls."
    people:
      - "Keziah Trounce: A retired pit captain, roping off streets in [town]. She knows that knockers, the little folk of the mines, work for crusts. She can raise twenty miners and 200 timbers."
      - "Treasurer Aldous Nipp: At the counting house in [town]. He canceled the knockers’ bread, and denies that they exist. He fears the dark, but fears an audit more."
      - "Granfer Tap: The eldest knocker, leading the strike at the bottom of [ruin]. He has buried all his grandchildren. He wants Nipp to come down and look at the graves."
    town: Houses lean on crutches of timber, and planks bridge the holes where streets were. People walk softly, close to the walls. Horses and carts must be left at the edge of town.
    rumors:
      - says: We always sent crusts down the pit, until Treasurer Nipp came. You never hear knocking now.
      - says: It’s the knockers pulling the props out, for spite. Smoke them out and it’ll stop.
        but: The props are simply rotting, with nobody to mend them.
    rooms:
      - name: The Crust Ledge
        role: chamber
        features: [shelves]
        look: Tiny plates line the shelves, all bare. A heap of tiny hammers lies beneath, each tied with a black ribbon.
        search: An order nailed here ends the “waste of bread,” to save 2 gp a year. Treasurer Nipp signed it. Anyone who leaves food on the plates gets +2 to the knockers’ reactions.
      - name: The Very Bottom
        role: hall
        features: [pillars, rubble]
        look: Timber pillars bow over fresh rubble, with a street sign in it. Small, thin people sit, arms folded, beneath a chalked wall.
        search: "The chalk demands ten years’ bread, 3,650 crusts, brought by Nipp on foot. It does not mention the children who starved. Granfer Tap leads forty knockers (AC 6 [13], HD 1, hp 4, hammer d4, Mv 90, Ml 10). If attacked, they kick out a prop: 3d6 to everyone here. Shoring the workings without them takes 200 timbers."
    wanderers:
      - "Pickets: d6 knockers (AC 6 [13], HD 1, hammer d4, Mv 90, Ml 10) bar the way to anyone carrying tools. A crust apiece buys passage."
      - "An untended prop: It cracks, and nobody knocks a warning. Everyone saves vs. paralysis or takes d6 from falling stone and somebody’s doorstep."
    soon: Cracks run up the walls of [town], and doors stick. A privy drops sixty feet, occupied; rope doubles in price.
    later: The bakers’ street falls in, ovens and all. Anyone running in town goes through the cobbles, 1 in 6, for d6.
    last: The reservoir has a small whirlpool in it. The low town is moving uphill by handcart, and every bed is taken.
    endings:
      - "Meet the terms: Get the bread and Nipp down to Granfer Tap, by any means. The knockers mend the props, and warn you of bad roofs forever. Nipp audits you yearly."
      - "Break the strike: Guard Keziah’s miners for five days while they shore the workings. The council pays 800 gp. The knockers leave the hills, and no miner is warned of a fall again."
      - "Too late: The reservoir drains through the low town into the mines. [town] is half its size around a crater, and every deep place nearby is flooded to the waist."
  - opens: A red scab is killing the flocks
    hook: "The red fleece: Bethia Garth shows the party a rag, soaked red, that she found tied in her sheepfold. She offers her last 60 gp to have the factor’s night carts followed."
    people:
      - "Bethia Garth: A sheep farmer, selling her furniture in the market of [town]. She saw a tinker boy in her fold before the scab came, and can speak for all the debtors."
      - "Josiah Mellish: The wool factor. He ladles free soup in [town] by day, and tends his vats at [ruin] by night. He wants the land, and alone knows the cure’s recipe."
      - "Perkin: Mellish’s errand boy, aged twelve, lying sick at [ruin]. He spread the scab, and has caught it. He knows which vat is which, and wants to live."
    town: Greasy smoke from burning sheep hangs in the streets, and a line waits at the wool factor’s soup kitchen. Farm gear sells at half price. Anyone who slanders the factor is refused service.
    rumors:
      - says: Good Mr. Mellish hasn’t lost one sheep. He drives them up to [ruin] at night, for the air.
      - says: It’s tinkers that brought the scab. Run them off, and it’ll clear up.
        but: The tinker was Mellish’s boy Perkin, in disguise.
    rooms:
      - name: Dipper’s Bothy
        role: chamber
        features: [beds, rack]
        look: A boy with arms stained red to the shoulder lies on a bed, scratching. Tinkers’ coats hang on a rack.
        search: This is Perkin, whom Mellish sent in disguise to infect the flocks, then left here to die. If promised the cure, he will testify, and warns that the vats’ labels are swapped.
      - name: The Two Vats
        role: hall
        features: [cauldron, pool]
        look: A cauldron marked CURE steams beside a sunken pool marked POISON. A kindly man in an apron offers you a peppermint.
        search: "The labels are swapped. Touching the cauldron’s brew gives the scab: 1 damage a day until the victim bathes in the pool. Mellish (HD 1, d4) has five drovers (AC 7 [12], HD 2, hp 9, crook d6, Mv 120, Ml 7), and drains the pool if attacked. He offers 1,000 gp for silence. The mortgages are in his hatband."
    wanderers:
      - "Night dipping: Two of Mellish’s drovers (AC 7 [12], HD 2, crook d6, Mv 120, Ml 7) herd twenty healthy sheep. Wrung out, the fleeces cure one person."
      - "The test ram: Red and bald (AC 8 [11], HD 2, butt d6, Mv 150, Ml 10), it rubs against everyone. Save vs. poison or catch the scab."
    soon: Pyres of sheep smoke all around [town]. Mellish’s agents are measuring people’s fields, and ask the party’s business at every gate.
    later: Surveyors’ stakes go up across the commons. Families sell their dogs and tools for anything, and hirelings will work for food.
    last: Eighty bailiffs reach [town] with crowbars for the roofs. Bethia’s neighbors are sharpening shears, and want to know where the party stands.
    endings:
      - "Bring out the cure: Cart it home from the pool, and dip every flock. The wool just pays the mortgages, and each farm owes you a fleece yearly. Mellish, paid in full, prospers."
      - "Try the factor: Bring Mellish and Perkin to court. The mortgages are void, and the council pays 600 gp. Mellish hangs with his recipe untold, and the scab returns yearly."
      - "Too late: Two thousand take to the roads, and many to robbery. The hills are one fenced sheepwalk, with roofless villages and keepers who shoot at trespassers."
  - opens: It has become impossible to stay angry
    hook: "The calm widow: Hawise Tolley tells the party, smiling, that her son was poisoned and she cannot mind. She offers 150 gp to have her anger fetched back from [ruin]."
    people:
      - "Hawise Tolley: A baker in [town], who now sells bread to her son’s killer. She gave her grudge to a friar with a bucket, and saw which way he carried it."
      - "Brother Fintan: The friar, at [ruin] with his beast. A feud killed his whole family. He knows that the beast is nearly full, and cannot bring himself to stop."
      - "Doctor Lovage: The forgiven poisoner, back behind his apothecary’s counter in [town]. He wants nothing to change, and will send the party off with a poisoned flask of brandy."
    town: Doors stand open, and everybody smiles, even at funerals. All reaction rolls in town are at +3. Nobody will chase a thief, or come running at a scream.
    rumors:
      - says: I told that friar about my brother, and he caught something in a bucket. Off it went to [ruin].
      - says: Doctor Lovage is a changed man since we forgave him. Try his cordial.
        but: He has poisoned three more, and nobody minds.
    rooms:
      - name: Brother’s Buckets
        role: chamber
        features: [barrels, table]
        look: "Barrels stand by a table of labels: A Boundary, A Look, My Son. Something black and hot slops in the nearest."
        search: Each barrel holds grudges, waiting to be fed to the beast. Whoever sips has +2 to hit and ignores its calm for an hour, but hates some stranger for life.
      - name: The Grudge Eater
        role: hall
        features: [nest]
        look: A toad the size of a hayrick overflows its nest, skin stretched clear. A little friar is rubbing it with goose grease.
        search: "Anyone who approaches must save vs. spells or be unable to harm the toad (AC 8 [11], HD 7, hp 34, gulp d10, Mv 30, Ml 12). Killing it bursts it: see “Too late.” It holds three hundred grudges; tickled, it coughs up one a turn, Hawise’s first. Brother Fintan (HD 1, unarmed) shields it with his body."
    wanderers:
      - "A spilled grudge: It (AC 7 [12], HD 2, scald d6, Mv 90, Ml 12) pursues one character, hissing about a borrowed ladder. An apology dissolves it."
      - "The toad hiccups: A wave of goodwill rolls by. Everyone saves vs. spells or cannot strike the first blow in the next fight."
    soon: Doctor Lovage is put in charge of the town well. Pickpockets work openly in [town], and their victims apologize.
    later: Lowland slavers lead off forty townsfolk, who quite see their point of view. Hirelings from [town] will no longer strike first.
    last: Everyone is smiling, with a nosebleed. They have hung their weapons in one hall in [town], and gathered there for a supper.
    endings:
      - "Give them back: Tickle out the grudges, and carry them home to their owners. It takes a month, and causes eleven murders. Hawise pays her 150 gp, then goes to see Lovage."
      - "Cart it away: Drag the toad over the border, to burst among strangers, who will trace the ruts. [town] stays gentle and defenseless, and begs you to be its sheriffs."
      - "Too late: The toad bursts, and the grudges go to the wrong owners. Everyone hates somebody at random: all reactions are at -2, and one stranger hunts each of the party."
  - opens: The big hill is in lamb
    hook: "Long arms wanted: Dinah Raistrick measures the party’s arms in the street. Her grandmother went to [ruin] to deliver the hill, and has not returned. Dinah offers rope, and whatever is born."
    people:
      - "Dinah Raistrick: A young shepherd, begging rope from door to door in [town]. She can tell from the tremors how many days are left, and wants her grandmother back."
      - "Gammer Raistrick: The best lambing hand in the hills, lying in [ruin] with a broken ankle. She has never lost a ewe, and can talk anyone through the job."
      - "Captain Hosken: The mine owners’ foreman, inside [ruin] with five men. He is cutting out the unborn hill’s silver heart, and tells himself that rock feels nothing."
    town: The ground tightens and groans every few hours, and crockery is kept on the floor. Shepherds count the gaps aloud. Rope costs triple, because the mine owners have bought it up.
    rumors:
      - says: Gammer Raistrick went up to [ruin] with a crate of lard. She says it’s coming shoulder first.
      - says: It’s only an earthquake. Captain Hosken’s gone to cut a vent and let it out.
        but: He has gone to cut out the unborn hill’s heart.
    rooms:
      - name: Midwife’s Halt
        role: chamber
        features: [crates]
        look: An old shepherdess sits on a crate of lard with her ankle in splints, timing the groans of the floor.
        search: "This is Gammer Raistrick. She explains the job: push the lamb back, find its forefeet, and pull only with the pangs. Her lard and ropes give a bonus of 4 on every check."
      - name: The Lambing
        role: hall
        features: [rubble, stream]
        look: A warm stream runs over rubble. One wall is a wet, mossy shoulder as big as a barn, and it is stuck.
        search: Turning the unborn hill takes three successful Strength checks, made inside the cleft; each failure crushes the helper for 2d6. Hosken and five miners (AC 7 [12], HD 1, hp 5, pick d6, Mv 120, Ml 8) are cutting toward its silver heart, worth 4,000 gp, and offer half for help. The shoulder flinches at every blow.
    wanderers:
      - "A pang: The corridor squeezes to half its width for a round. Everyone saves vs. paralysis or takes d6; those greased with lard are safe."
      - "Hosken’s runners: Two of his miners (AC 7 [12], HD 1, pick d6, Mv 120, Ml 8) fetch drills. One heard the rock bleat, and wants to quit."
    soon: The springs of [town] run warm and white. The ground heaves hourly, and anyone on a ladder saves or falls.
    later: Neighboring hills have moved closer, and stand watching. Maps are wrong, and every journey takes half a day longer.
    last: Chimneys fall with every pang, a minute apart. The hill has begun to rock, and [town] lies on the downhill side.
    endings:
      - "Deliver it: Drive off Hosken, turn the lamb and pull. A knoll is born, with a sweet spring, and is yours. For a year it follows you by night, across other people’s land."
      - "Cut it out: Join Hosken, and take 2,000 gp in silver. The mother lives, and the town is safe. Every hill knows what you did, and stones roll at you on any slope."
      - "Too late: The hill rolls over and dies. A third of [town] is beneath it, the springs stop, and things come from far away to tunnel in the carcass."
  - opens: The sheepdogs left home on the same night
    hook: "The boy on the roof: Kit Yeadon calls to the party from a barn roof. Dogs have driven off his whole family toward [ruin]. He says that the neighbors have raised 500 gp for a rescue."
    people:
      - "Kit Yeadon: A farm boy of nine, now hanging about the stables in [town]. He escaped by climbing, and has noticed that the dogs leave alone anyone who stands above them."
      - "Old Eben: The shepherd, at [ruin]. Fifty years ago he lost three hundred sheep in a blizzard. He thinks that he is finding them at last, and has never been happier."
      - "Thirza: Eben’s daughter, held by his dogs at [ruin]. She knows his whistles and his flock mark. She wants him stopped, and will fight anyone who hurts him."
    town: Farm families camp in the streets, and not one dog barks. At dusk, whistling carries from far off. Nobody leaves town in a group of fewer than six, and hirelings ask double.
    rumors:
      - says: I know that whistle. That’s Old Eben’s, and his daughter went up to [ruin] to fetch him home.
      - says: The dogs have gone mad, and they’re eating everyone they take.
        but: The captives are unhurt so far, and are offered hay.
    rooms:
      - name: Daughter’s Vigil
        role: chamber
        features: [hearth]
        look: A woman stirs broth at a makeshift hearth, a dog lying on her skirt. It growls whenever she tries to stand.
        search: This is Thirza, whose father takes her for a ewe. She teaches his whistle for “That’ll do,” which stops the dogs for a round, and says that he marked his sheep blue.
      - name: The Gather
        role: hall
        features: [cage, pool]
        look: Scores of people stand in a cage of hurdles, by a drinking pool. An old man walks along it, counting, delighted.
        search: Old Eben (HD 1, hp 3, unarmed) takes these people for his lost sheep, and will drive them home when he has three hundred. Sixty dogs (AC 7 [12], HD 1, hp 4, bite d4, Mv 180, Ml 11) obey him, and only nip unless he is hurt. He would trade his captives for real sheep, marked blue.
    wanderers:
      - "Outrun: 2d4 of Eben’s dogs (AC 7 [12], HD 1, bite d4, Mv 180, Ml 11) herd the party toward his pen. They ignore anyone standing above them."
      - "Strays: A curate and two milkmaids have escaped the pen, with blue paint on their backs. The dogs are one turn behind them."
    soon: Outlying farms stand empty with the kettles on. Any straggler from the party is cut out by collies, and driven a mile.
    later: Untended flocks wander the roads, and wolves follow. Dogs lie in a ring around [town], and take whoever goes for water.
    last: Old Eben now lacks exactly as many head as the party numbers. All sixty dogs are out looking for them.
    endings:
      - "Make up his flock: Beg or rustle three hundred sheep, mark them blue, and walk Eben home by a safe road. He dies content. Thirza gives you his best dog; the sheep’s owners, a bill."
      - "Take the whistle: Silence Eben, and the people walk free; their families pay 500 gp. The dogs lie down where he fell, and will not be moved. Thirza never forgives you."
      - "Too late: Eben drives three hundred people home in the dark, over the quarry’s edge. The dogs run wild, knowing how to move people, and they test every night camp."
  - opens: No law runs while the ball is up
    hook: "Two captains: A robber lawfully takes the party’s dinner. Both team captains then sit down at the table, and bid for the ball: 400 gp to goal it Up, or 700 gp to goal it Down."
    people:
      - "Gawain Thwaite: Captain of the Uppers, who are shepherds. He guards their goal, the top well in [town]. The winners get the common, and his people will starve without it."
      - "Prudence Sley: Captain of the Downers, who are weavers. She guards their goal, the millpond of [town]. She knows that the robbers took the umpire too, and that no goal counts without him."
      - "Offside Meg: The robber, holding the ball at [ruin]. She is the only person who ever read the whole charter. She is proud of breaking no rule, and will keep to any that is quoted."
    town: Faded team ribbons hang over smashed shop windows. Nothing done in town is a crime. Each day, on 2 in 6, d6 of the robbers try to take something from the party.
    rumors:
      - says: Offside Meg’s got the umpire caged at [ruin]. She says there’s one rule she doesn’t want read out.
      - says: Just stick a knife in the ball, and the game’s over.
        but: A burst ball can never be goaled, so play never ends.
    rooms:
      - name: Umpire’s Corner
        role: chamber
        features: [cage]
        look: A man in a striped hood sits in a cage, with a rule book. He has been noting fouls on the wall.
        search: "The umpire quotes Rule Nine: whoever holds the ball must wrestle any challenger for it (best of three Strength checks). By Rule Two, he must see the goal scored. He walks at half speed."
      - name: Ball in Play
        role: hall
        features: [throne, crates]
        look: A big woman lounges on a throne of stolen crates, tossing a leather ball from hand to hand. She never lets it rest.
        search: Offside Meg (AC 6 [13], HD 5, hp 26, maul d10, Mv 120, Ml 9) has Strength 16, ten robbers (AC 7 [12], HD 1, hp 5, club d4, Mv 120, Ml 7) and 900 gp in plunder. Play ends only when the ball lands in the Uppers’ well or the Downers’ millpond. The rules forbid hiding it, and allow killing its carrier.
    wanderers:
      - "Meg’s forwards: d4+1 of her ten robbers (AC 7 [12], HD 1, club d4, Mv 120, Ml 7) tackle anyone with a pack. A whistle stops them dead."
      - "A lost scrum: Six Uppers and six Downers, locked together since the match began, fill the corridor. Shown the ball, they all charge its carrier."
    soon: Shops in [town] are boarded, and nothing can be bought without a fight. The constables watch, in their team colors.
    later: Old scores are being settled, and two magistrates are dead. Foreign outlaws arrive, to get things done while it is legal.
    last: Meg’s friends have moved into the best houses, and are changing the doorplates. The owners, camped outside, offer anything for a runner.
    endings:
      - "Goal it Up: Run the ball past Prudence’s team to the well. Law returns; the shepherds win the common, and Gawain pays 400 gp. Every Downer overcharges you for life."
      - "Goal it Down: Run the ball past Gawain’s team to the millpond. Law returns, and Prudence pays 700 gp. The weavers fence the common, and the ruined shepherds remember your faces."
      - "Too late: The game becomes custom. [town] has no law, and Meg is its captain; anything can be fenced there, and nobody sleeps without a watch."
