format: 1
ruins:
  - name: Grafter’s Tower
    entrances:
      - "The bandaged door: unwind it, while the nearest apple tree tries to help"
      - "The orchard lift: a branch with an elbow hands up anyone who holds a basket"
    rooms:
      - name: Potting Porch
        role: entrance
        features: [crates]
        look: Crates of apples line the wall, with a row of left hands in flowerpots. One of them offers to take your coat.
        search: "The apples have teeth (d4) and cure nothing. The hands pick pockets, 2 in 6, and bury the takings in their pots: 35 gp so far."
      - name: The Rootstock
        role: heart
        features: [table, cauldron]
        look: An old man grows from a trunk beside an operating table. None of his nine arms match. One stirs a little cauldron.
        search: "The arms outvoted the wizard years ago. In the cauldron is a pot of grafting wax, five uses: it joins any limb to any stump, old habits included. Seven arms grab at a taker (d4 each). Prune them, and he whispers how to make more."
      - name: Scion Store
        role: hall
        features: [rack]
        look: Limbs hang on a rack in wet moss, neatly labeled. The legs all jog a little as you come in.
        search: "With wax: a fencer’s arm (+1 to hit, accepts all challenges), a nun’s hand (turns undead once, returns loot), a deserter’s legs (Mv 150, leave first)."
      - name: Espalier
        role: chamber
        features: [pillars]
        look: A man has been trained flat between two pillars, along wires. He is in blossom, and says good morning.
        search: He came to steal pears. He knows the tower’s traps, and tells one for each bucket of water. Being cut down would kill him; he would like a window.
      - name: Unlikely Unions
        role: chamber
        features: [cage]
        look: In a cage, a teapot on hen’s legs is sitting on a clutch of cups. A candle wags its tail.
        search: The wax is not limited to flesh. The candle follows whoever feeds it tallow, and growls at the invisible. The teapot scalds for d4, defending its young.
      - name: Returns Counter
        role: chamber
        features: [shelves]
        look: Parcels fill the shelves, each with a letter of complaint. Several are drumming their fingers.
        search: "One hand came back for writing the same address every night. Give it a pen: it adds that its owner was murdered, and where the 600 gp is."
      - name: Spare Ear
        role: cell
        features: []
        look: A human ear grows from the plaster, with a small gold ring in it. Beside it is a pruning knife.
        search: Its twin is on a judge in the nearest town, who hears whatever is said here and takes it for conscience. The ring is worth 10 gp.
  - name: Bramblehold
    entrances:
      - "The suitors’ gap: a tunnel hacked through thorns, hung with those who hacked it"
      - "The gardener’s way: a ladder and a pair of thick gloves, behind the compost heap"
    rooms:
      - name: Porter’s Warning
        role: entrance
        features: [table]
        look: A table blocks the way, bearing a notice in nine languages. Roses have grown over all but the word KISS.
        search: Cleared, it reads “Do not,” and is signed by the princess. Thorns do d4 to anyone who runs in this castle, and double to the nobly born.
      - name: The Sleeper
        role: heart
        features: [beds]
        look: A young woman sleeps on a plain bed, frowning with effort. Something gray moves under her skin, looking for a way out.
        search: "The princess’s spindle slides from her fist with a Dexterity check; fail, and it pricks you asleep for a year. A kiss wakes her and the plague: save or die in three days, contagiously. A volunteer, pricked while holding her hand, takes over."
      - name: Suitors’ Arbor
        role: hall
        features: [bones]
        look: Armor hangs in the briars overhead, raining small bones. Every gauntlet holds a withered bouquet.
        search: Of forty suitors’ gear, one plate suit and six swords are sound. Each takes a turn’s climb and d6 in thorns. One knight brought a physician’s bag instead.
      - name: Royal Toolshed
        role: chamber
        features: [rack]
        look: A crown hangs on the tool rack, between the shears and the twine. The kneeling mat is worn through.
        search: Her father planted the hedge and tended it until he died. The thorns part for whoever wears his apron. The crown is tin; he sold the other for manure.
      - name: Physicians’ Room
        role: chamber
        features: [shelves]
        look: The shelves hold ninety numbered flasks. The last is half full, with a pen laid beside it.
        search: Flask ninety cures one person of the plague, but the doctor died unsure. Her notes would let a good alchemist make enough in a year, for 3,000 gp.
      - name: Birthday Table
        role: chamber
        features: [table]
        look: A table is laid for a party, with eighteen candles on a cake as hard as a millstone.
        search: "Her diary lists what she means to do on waking, from seeing the sea downward. Do one, and tell her: she smiles, and you have +2 against disease forever."
      - name: Maid’s Truckle
        role: cell
        features: [beds]
        look: A maid snores on a low bed, with a poker across her knees and a cord tied to her toe.
        search: The cord wakes her if anyone nears the princess. Hild pricked herself lightly, on purpose. She explains once, then uses the poker (d6), then dozes off.
  - name: Saint Hubb’s
    entrances:
      - "The scratched door: it bolts from outside, and steps go down behind the altar"
      - "The baker’s path: a hatch in the woodpile, well oiled, with flour on the handle"
    rooms:
      - name: Undressing Room
        role: entrance
        features: [pews]
        look: Clean clothes lie folded on a pew, in separate piles. A calendar hangs above, with one night in each month ringed.
        search: The laundry marks would identify everyone who comes here. A roster shows whose turn it is to bring the mop. Blackmail is worth 20 gp a month.
      - name: The Silver Cells
        role: heart
        features: [cage, altar]
        look: Cages with shining bars face an altar. Each has a blanket, a bucket, and a child’s drawing pinned just out of reach.
        search: The silver master key hangs in the altar’s clockwork, which drops it within reach at dawn. Without it, nobody dares lock in. The bars, 900 gp, take a day to strip; next full moon, each regular kills d4 neighbors. Iron ones would hold two months.
      - name: Gnawed Nave
        role: hall
        features: [pews, pillars]
        look: Pews and pillars are chewed to the height of a man. Above that, someone keeps the hymn numbers up to date.
        search: The third hymn, sung by two or more, makes any werewolf test morale or lie down. Splinters here hold old spittle; a barefoot walker saves at +4 or catches it.
      - name: Book of Amends
        role: chamber
        features: [table]
        look: "A ledger lies on a table with a money box. Entries read: two ewes; a gate; the Marten boy."
        search: The box holds 85 gp, left secretly on doorsteps as it fills. The boy’s parents have had nineteen years of it, and would pay anything for a name.
      - name: Wolfsbane Bed
        role: chamber
        features: [brazier]
        look: Blue hooded flowers grow in troughs around a brazier. The watering can has a very long handle.
        search: Five doses. Eaten within an hour of a bite, one allows a second save against the curse, and a first against dying of wolfsbane.
      - name: Hubb’s Collar
        role: chamber
        features: [statue]
        look: A wooden statue of the saint has kind eyes, joined eyebrows, and a real iron collar.
        search: He was one too. The collar keeps its wearer’s mind human through the change, but not the appetite. The regulars tried it, and prefer not to remember.
      - name: The Bent Bars
        role: cell
        features: [cage]
        look: One small cage has been forced open from inside. The name on its card has been scratched out.
        search: Whoever did this has stopped coming, having grown to like it. A forester’s button lies in the straw. The loose bar makes a silver club, 40 gp.
  - name: Rootfall
    entrances:
      - "The root pit: climb down through torn roots, thick as stairs, into the caves"
      - "The sawyer’s hole: a neat shaft under a bush, with sawdust trodden round it"
    rooms:
      - name: Root Plate
        role: entrance
        features: [rubble]
        look: Rubble hangs overhead in the dead roots. One root, still green, runs on into the dark as taut as a bowstring.
        search: Follow it to reach the Bolted Door. A hand laid on it feels the saw whenever anyone is cutting. A shout brings stones down for d6.
      - name: The Bolted Door
        role: heart
        features: [circle]
        look: A door lies in a stone circle, bolted on this side. One root holds it, half sawn. A sweet voice says hello.
        search: The last acorn of the oak grows from the cut. Planted here and watered with 10 hp of blood, it seals the door for centuries. Three turns’ sawing frees the “good fairy,” who is a famine, and blights twenty miles.
      - name: Planters’ Picture
        role: hall
        features: [bones]
        look: Hundreds of thin bones lie in rows. On the wall, painted stick people push a door shut on a smiling lady.
        search: They are not stick people; that is how they looked. Food brought in here loses half its weight each turn. Anyone who studies the picture is proof against her voice.
      - name: Sawyer’s Camp
        role: chamber
        features: [hearth]
        look: By a hearth sits a gaunt young man, sharpening a saw. He offers you some of his supper, which is gravel.
        search: Col has been promised that his dead wife is behind the door. He saws an inch a night, with twelve to go. A real meal clears his head.
      - name: Whisper Cracks
        role: chamber
        features: [stalagmites]
        look: A warm draft threads among the stalagmites, smelling of new bread. It seems to know your name.
        search: She offers each listener one thing lacked, and asks them to spread word of a captive fairy. Save, or repeat the story, believing it, at the next inn.
      - name: Old Bolts
        role: chamber
        features: [rack]
        look: Nine huge bolts lie on a rack, each worn as thin as a wire in the middle.
        search: They were licked. A tenth, unused, weighs sixty pounds; fitted to the door, it holds for a year without the root. It will shut any other door forever.
      - name: Dryad’s Deathbed
        role: cell
        features: [nest]
        look: A woman the color of dead leaves lies in a nest of rootlets, both fists clenched on nothing.
        search: "She is what keeps the last root gripping, and has a month left. Water gives her a day. For a promise to plant the acorn, she gives barkskin: +1 AC."
  - name: Nurse Hollow
    entrances:
      - "The cradle porch: every cradle starts rocking as you pass, and the door unlatches"
      - "The cold chimney: ten of the eleven smoke, and the other has handholds"
    rooms:
      - name: Exchange Counter
        role: entrance
        features: [table]
        look: On a table stand baby scales, with a log in one pan. The other pan is lined with a blanket.
        search: "Any infant left an hour is replaced by one of alder, in perfect health. A hand laid in the pan comes back wooden: painless, −1 Dexterity, and it floats."
      - name: Cellar of Marks
        role: heart
        features: [shelves]
        look: Down three steps, shelves hold tiny bundles. Under each is a handprint, small, then larger, then larger, up to a man’s.
        search: The stolen ones could not speak, but knew their own. The duke’s true christening gown lies above a six-fingered print; the reigning duke has five, and avoids fires. Lift it, and a big silent man steps from behind the shelves and follows it anywhere.
      - name: Carving Shop
        role: hall
        features: [table, rack]
        look: Wooden babies lie along a table, from rough log to eyelashes. Gouges hang on a rack above drifts of alder shavings.
        search: The finished one wakes if named, and grows up as anyone’s child. The order book lists thirty living people. One is someone the party trusts.
      - name: Quiet Nursery
        role: chamber
        features: [beds]
        look: Cribs have been lengthened with planks, again and again, into beds. There is not one picture or letter anywhere.
        search: Scratches under the beds record a language of hands. An hour’s study lets the party talk silently, and with any of the stolen.
      - name: Eleven Flues
        role: chamber
        features: [hearth]
        look: One hearth has eleven dampers, each with a brass label naming a great house. Soot falls upward.
        search: Open one and crawl in, to come out of that house’s nursery fireplace. Anyone bigger than a child sticks, 3 in 6. The way back lasts a turn.
      - name: Eggshell Brewery
        role: chamber
        features: [cauldron]
        look: A cauldron is set about with eggshells, each holding a thimbleful of beer. A chart scores pupils on keeping quiet.
        search: Changelings were drilled here not to remark on it. Brew in an eggshell before one and it saves, or blurts out its true age and timber.
      - name: Sent Back
        role: cell
        features: [cage]
        look: In a cage sits a wooden boy in a good coat, one foot charred. He asks if Mother has come.
        search: Peg was found out at seven. He needs no air or food, floats, and would follow anyone who is not unkind. He remembers every door in a baron’s house.
  - name: Pitch Delve
    entrances:
      - "The timber shaft: its ladder is so sticky that falling off would take effort"
      - "The bleeding pine: hollow, with a rope inside and a notice against pipes"
    rooms:
      - name: Greasing Room
        role: entrance
        features: [barrels]
        look: Barrels of goose grease stand among abandoned boots, all stuck fast. A candle hangs from the roof in a little noose.
        search: The ungreased move at half speed in the mine. A dropped flame lights any room for 3d6. Six jars of glowworms, set in resin, still shine.
      - name: The Golden Shift
        role: heart
        features: [pool]
        look: Twelve miners hang in a pool of clear gold, in mid-stride. Slowly, all their eyes turn toward you.
        search: Chipping one out takes a day; each has been awake ninety years. The foreman, deepest, clutches a lump of waking resin, which rouses any sleeper and halts any dying while held. Wading to him takes three saves, or you make thirteen.
      - name: Slow Falls
        role: hall
        features: [stream]
        look: A stream of resin pours from the roof, too slowly to see. A dropped lunch is halfway down.
        search: Anything pushed in keeps forever. A poisoned or dying friend, coated, waits unchanged for a cure, fully conscious. Crossing on planks is easy; they sink in a turn.
      - name: Blink Register
        role: chamber
        features: [table]
        look: A table holds an alphabet card and a fat notebook, in three generations of handwriting.
        search: "One family has been taking down a miner’s blinks, a word a year. So far: “Leave the foreman in. He breached it on purpose.” The next word begins with B."
      - name: Older Things
        role: chamber
        features: [crystals]
        look: Hard resin stands in great crystals. In one is a dragonfly as long as an oar; in another, somebody not quite human.
        search: Both are alive. The dragonfly, freed in a day, carries a small rider once. The somebody knows the forest’s first language, and wants to warn people about the ice.
      - name: Turpentine Still
        role: chamber
        features: [machine]
        look: A copper machine drips into a flask. The fumes make your eyes swim and your boots come unstuck.
        search: Four flasks each free a person from resin or webs in one turn, stinging for d6, or burn as double-strength oil. The still makes one a week.
      - name: Canary in Amber
        role: cell
        features: [cage]
        look: A cage is filled solid with resin. The canary inside has its beak open.
        search: Warm it in the hands and the beak sticks out. It sings on, needs no food, cannot die, and stops one round before any danger from air or fire.
  - name: Wren’s Tomb
    entrances:
      - "The imperial door: twenty feet of bronze, unlocked, with a tiny door in it"
      - "The magpies’ slot: high under the eaves, above a long white streak"
    rooms:
      - name: Porch of Perches
        role: entrance
        features: [statue]
        look: A marble eagle, twice life size, bows very low. On the statue’s plinth is carved one cupped hand.
        search: "Sparrows on the cornice watch what leaves. One handful each is allowed; for more, all birds mob you for a year: −2 outdoors, and never any surprise."
      - name: Three-Inch King
        role: heart
        features: [tomb]
        look: A tiny tomb stands on a hill of rings, spoons and broken glass. The effigy has its tail cocked.
        search: A handful is worth d6×20 gp, or double after a turn’s picking. Under the lid is a crown like a thimble, which counts as a whole handful. Its wearer may give one order to any bird daily. Every eagle will want a word.
      - name: Parliament
        role: hall
        features: [pews]
        look: Tiers of little pews rise to the roof, labeled from Albatross to Wryneck. The owls’ bench has been vandalized.
        search: Speak from the floor and birds gather to hear. A good speech and a sack of grain lift a mobbing, or win one day’s news of the whole forest.
      - name: The Contest
        role: chamber
        features: [pillars]
        look: "Carvings spiral up two pillars: every bird flying at the sun, an eagle highest, and a speck on the eagle’s back."
        search: Press the speck and a down feather drops, once. Its holder weighs nothing to whoever carries them, and goes unnoticed, 5 in 6.
      - name: Not Shiny Enough
        role: chamber
        features: [nest]
        look: "Rejected tribute is heaped in a vast nest: dull keys, gray pebbles, a pair of spectacles, papers."
        search: The birds do not count any of this. One key in the heap fits any given lock, on 1 in 6. A pebble is an uncut sapphire, 140 gp.
      - name: Maids’ Memorial
        role: chamber
        features: [shelves]
        look: Forty silver spoons lie apart on a shelf, each on a scrap of black cloth.
        search: A servant hanged for each, and the magpies are sorry. These may be taken freely, if carried to the houses engraved on them. Each clears a name.
      - name: The Cat
        role: cell
        features: [cage]
        look: A cat’s skeleton sits in a golden birdcage, with a bell around its neck and an air of no regret.
        search: The regicide. Its bell, rung, scatters all birds for a turn, and cannot afterward be silenced or given away until the next full moon.
  - name: Shrieking Mill
    entrances:
      - "The log hoist: down the shaft on its chain, a foot from the running blade"
      - "The sawdust chute: steep, red and damp, behind the stopped-up bunkhouse"
    rooms:
      - name: Wax Issue
        role: entrance
        features: [barrels]
        look: "A barrel of beeswax stands under a sign: Two Pinches Per Man. The floor hums with the saw overhead."
        search: Without wax, each scream here forces a save, or you drop what you hold. With it, nobody hears a warning. Used plugs are stuck up in a heart shape.
      - name: The Stump Face
        role: heart
        features: [machine]
        look: Roots hang from the roof, ending in toes. Most end sooner. A belt-driven machine draws the next one toward its teeth.
        search: On the saw bed lies a plank that screams, a round before any danger to its owner; 100 gp. Snatching it takes a Dexterity check, or 2d6. Jam the machine with a sword and the last whole dryad is spared, and will guide you anywhere.
      - name: Seasoning Stacks
        role: hall
        features: [rack]
        look: Red planks are stacked on racks, whimpering. As you pass, the nearest draw breath.
        search: These are green, and scream at everything, bringing a wandering monster. A lullaby quiets them. Two, dried for a year, would fetch 100 gp each; their dryads will come looking.
      - name: Cobbler’s Penance
        role: chamber
        features: [table]
        look: A table is covered in carved wooden feet, each more graceful than the last. None is a pair.
        search: The foreman made them, afterward. Left at the foot of a leaning tree, one is gone by dawn, and a healing fruit (2d6) lies there. There are five.
      - name: Root Tramway
        role: chamber
        features: [rails, cart]
        look: A cart on rails is loaded with timber. One log wears an anklet of plaited grass.
        search: The anklet was a woodcutter’s love gift, and he signed on here not knowing. Its wearer passes through undergrowth without trace, limping.
      - name: Owner’s Office
        role: chamber
        features: [bones]
        look: Bones crouch in a room paneled wall to wall in red wood. The finger bones are in the ear holes.
        search: He wanted to be warned of everything, and they never stopped. The panels shriek at whoever picks up his purse, 90 gp, since they are now the owner.
      - name: Sap Bucket
        role: cell
        features: [pool]
        look: Red sap drips into a small pool. A green shoot has come up in the middle, with five buds in a row.
        search: It is a foot, growing back. A cupful regrows a lost finger or toe in a week, in wood. Taking more than two cups kills it.
  - name: The Royal Coach
    entrances:
      - "The folding steps: a footman’s trumpet hangs by them, and cellar stairs lie within"
      - "The luggage boot: servants’ way, open to anyone carrying something for someone else"
    rooms:
      - name: The Running Board
        role: entrance
        features: [dais]
        look: A dais juts from the mud, with a card for the herald. The door beyond has raised one carved eyebrow.
        search: "Doors open only to persons announced by a title. False ones stick: answer to it always, or lose d4 hp a day. Its subjects, whatever they are, will write."
      - name: Presence Chamber
        role: heart
        features: [throne]
        look: A throne on carriage springs faces a painted window of passing scenery. A skeleton in livery stands beside it, staff lifted.
        search: The chamberlain’s white staff opens any door for someone it announces, once a day. He yields it only to a higher title than any yet used today. The crown jewels are under the seat, six locked doors down, each smaller, each demanding a new title.
      - name: Waiting Ballroom
        role: hall
        features: [pillars]
        look: The court dug this ballroom with dessert spoons. The pillars are axles, and the chandelier is a wheel.
        search: Cross the floor in order of rank and all gain +1 to reactions today. One out of place, or a tie left unsettled, and the wheel drops (2d6).
      - name: Committee on Mud
        role: chamber
        features: [table]
        look: Forty volumes of minutes weigh down a table. A new shovel lies on it, tied with a ribbon.
        search: Nobody’s office included pushing. Six people with the shovel could still free the coach in a day. It would need sixty horses, and leave the cellars open to the sky.
      - name: Royal Mail
        role: chamber
        features: [crates]
        look: Crates overflow with letters, some on bark, some on cabbage leaves. More slide down as you watch.
        search: They are petitions to false lords. One is already addressed to whatever title the party last used. Granting it takes a day, and earns those subjects’ help once.
      - name: The Last Horse
        role: chamber
        features: [statue]
        look: A statue of a horse, modeled in candle ends, wears a real coronet. A menu is propped against it.
        search: They made him an earl before eating him, so that he could get through the dining room door. The earldom is vacant and real. Coronet, 120 gp.
      - name: Nobody’s Room
        role: cell
        features: [beds]
        look: A scullion’s bed is tucked in here, with a neat row of apple cores. The blanket is ermine.
        search: Having no title, she could open no door, so she dug round them. Her crawlway, behind the bed, comes out in the Presence Chamber.
  - name: Hunt Gate
    entrances:
      - "Between the antlers: follow the hoofprints down a ramp, and keep to the side"
      - "The earth: a fox’s bolt-hole, widened by someone in a very great hurry"
    rooms:
      - name: Mounting Block
        role: entrance
        features: [dais]
        look: A stone dais is worn by boots. Cold stirrup cups stand on it, beneath a carving of the moon’s phases.
        search: "A peg shows the nights to the new moon, when the Hunt rides through here: 3d6 to anyone standing. Drink a cup and you can see them, and be seen."
      - name: Quarry’s Altar
        role: heart
        features: [altar]
        look: Antlers arch over an altar. An old woman in worn-out shoes sits against it, holding out a small red present.
        search: It is a tine wrapped in red thread, which can be given but not dropped. The Hunt chases its holder each new moon, until dawn. She has run eleven years rather than trick anyone, and says so. Giving it to the Hunt’s Master ends everything.
      - name: Ghost Kennels
        role: hall
        features: [cage]
        look: Cages stand open along the walls. Dents in the straw rise and fall, and the air smells of wet dog.
        search: Feed a dent fresh meat and that hound will lose your scent on purpose, once. Each of the twelve so bribed gives the quarry an hour’s start.
      - name: Trophy Wall
        role: chamber
        features: [rack]
        look: Shoes are mounted on a rack like heads, each pair with a brass plate giving the distance.
        search: The record is ninety miles. That pair adds 30 to Mv, but will not stand still for a conversation. A fresh plate is blank.
      - name: Laws of the Chase
        role: chamber
        features: [pillars]
        look: "Three pillars are carved with riders reining in: at a stream, at a plowed field, at a woman giving birth."
        search: "The Hunt must wait a turn at each of these. On the back is a fourth law: the Master may not refuse a gift offered on his own ground."
      - name: Tack Room
        role: chamber
        features: [rack]
        look: Saddles hang on a rack, smoking with frost. One is new, and about your size.
        search: Sit in it and you ride with them next moon, over the treetops, and may steer the chase. Save at dawn, or stay. Its silver bit is worth 75 gp.
      - name: Giver’s Corner
        role: cell
        features: [crates]
        look: A crate holds ribbon, pretty boxes, hollow loaves and a doll with its back unstitched.
        search: Past holders wrapped the token here. A list of who gave it to whom runs husband, wife, priest, beggar, and includes a name now much respected.
  - name: The Woodcutter
    entrances:
      - "The ivied door: between his feet; cut more than a crawlway and the ax falls"
      - "The bootlace: a stone loop behind his heel, hiding steps down into the vault"
    rooms:
      - name: Chopping Block
        role: entrance
        features: [rubble]
        look: A single groove, a yard deep, splits the floor. The rubble on both sides holds halves of things.
        search: Ten strands of ivy hold his arm. Each person squeezing in snaps one, 2 in 6, or two if laden. At none, the ax strikes here for 6d6.
      - name: The Small Grave
        role: heart
        features: [tomb]
        look: A child’s tomb is carved like a felled tree. A stone cap, man-sized, has been laid on top.
        search: "His own tree fell on her. Under the cap is a whetstone that never wears: an edge honed on it has +1 damage that day. Lifting it makes him strain, snapping d4 strands of ivy. Tell him he wasn’t to blame, and one regrows."
      - name: Cordwood Vault
        role: hall
        features: [coffins]
        look: Coffins are stacked like firewood, ends outward, bark still on. Each has a name and a count of rings.
        search: Seven generations of fellers lie here with their axes. Pulling out a coffin rolls the stack, 2d6, unless someone first calls “Timber.” One ax is silver, 90 gp.
      - name: Ivy Root
        role: chamber
        features: [well]
        look: An ivy stem as thick as a man rises from a dry well. Its leaves are yellowing.
        search: His wife planted it, to rest him. A skin of water restores one strand overhead, up to three a day. Salt or fire kills them all in a turn.
      - name: Mason’s Model
        role: chamber
        features: [statue]
        look: A statue of the woodcutter, waist-high, has its ax up. A walnut sits between its boots.
        search: It moves as he does, a round early, so someone posted here can shout a warning. Hold its arm (Strength check each round) and you hold his.
      - name: Robbers’ Halves
        role: chamber
        features: [bones]
        look: Bones have been laid out tidily in two rows, left sides here and right sides there.
        search: "Half a map lies in each row. Together they show every trap in the vault, and a note: “Takes him a full turn to lift it again.”"
      - name: Lunch Niche
        role: cell
        features: [shelves]
        look: A shelf holds a little basket, covered with a checked cloth. The bread in it is still warm.
        search: She was bringing it to him. It refills each noon, feeding one. Set on his boot outside, it makes him lower the ax gently, for good.
  - name: Truffle Deeps
    entrances:
      - "The pig ramp: a worn slope among the beeches, three hundred feet down"
      - "The diner’s hole: dug from above with bare hands, and lately"
    rooms:
      - name: Muzzle Room
        role: entrance
        features: [rack]
        look: Muzzles hang on a rack, in pig sizes and in men’s. Everyone’s stomach growls at once.
        search: The unmuzzled save each hour or nibble a wall. Whoever eats it raw shares its thoughts, and saves each dawn or tries to be buried. Cooked, it is merely delicious.
      - name: The Black Heart
        role: heart
        features: [mushrooms]
        look: The walls are marbled black, and warm. Among pale mushrooms, a knob like a clenched fist slowly opens and shuts.
        search: The truffle’s black heart cuts free in three rounds; everyone who has eaten raw saves or defends it. Taking it frees them, and the mine rots in a week. Buried elsewhere, it starts again. The walls yield a pound a turn, at 20 gp.
      - name: The Planted Shift
        role: hall
        features: [pit]
        look: Miners’ caps lie in rows in a shallow pit of soft earth. Under each, the soil rises and falls.
        search: Twenty men are buried to the crown, blissful. Dug up, one weeps, and can say what is walking anywhere under beech trees for ten miles.
      - name: Shaving Floor
        role: chamber
        features: [table]
        look: A table is fitted with a plane, a jeweler’s scale and a lockable lid. Even the dust has been licked up.
        search: Four dried pounds, 20 gp each, are hidden in a table leg. A sliver in a dish gives +2 to the reaction of anything with a nose.
      - name: Pigs’ Chapel
        role: chamber
        features: [statue]
        look: Snouts have pushed the clay into a rough statue of a lump. Acorns are laid before it in a pattern.
        search: The pigs ate more than anyone. The pattern is a true map of the mine. Add an acorn and no swine will ever attack you.
      - name: Survey of the Edge
        role: chamber
        features: [cart]
        look: A cart holds thirty years of plans, each glued to the last. None shows the far side.
        search: "The last surveyor saw that it is shaped like something curled up, and that the mine is in its ear. Loud noises bring a tremor: d4 from falling earth."
      - name: Cook’s Bolt-Hole
        role: cell
        features: [brazier]
        look: "A frying pan sits on a brazier, behind a barricade of butter tubs. Chalked above: COOK IT FIRST."
        search: "The cook alone got out. Her remedy is written in the pan: garlic, a pint of vinegar, and a night tied up a tree. It works."
  - name: Bruin’s Minster
    entrances:
      - "The clawed portal: between two rows of saints, all rather heavy in the shoulder"
      - "The bee door: a humming crack in the rock above, sticky at the edges"
    rooms:
      - name: Rubbing Stoup
        role: entrance
        features: [pool]
        look: A muddy paw print marks the rim of a pool. The rock is polished at the height of a kneeling bear.
        search: "Wet your forehead and grunt: bears, here or anywhere, take you for a parishioner until you next wash. Anyone who enters in a bearskin is excommunicated, at −4."
      - name: The Honey Coffin
        role: heart
        features: [coffins]
        look: A log coffin brims with honey. A small bald man lies in it, looking pleased, one hand raised above the surface.
        search: Sleep beside it and heal fully, of anything, waking in 2d6 weeks. The honeyed missionary’s hand twists off easily; a lick heals d6 and brings a turn’s sleep, thrice daily. Without it the coffin heals nobody, and every bear in the forest knows your smell.
      - name: Nave of Logs
        role: hall
        features: [pews]
        look: Tree trunks lie in rows for pews, facing a stump. On the stump is a book, upside down and much licked.
        search: It is his diary. They understood rest, supper and rising again in spring; he never got them to grasp fasting. His twelve words of Bear are in the back.
      - name: Sleepers’ Aisle
        role: chamber
        features: [nest]
        look: "Three people snore in a nest of bracken: a knight, a leper and a girl with a splinted back."
        search: They were rolled here to make room. Woken early, they are not cured. The knight’s note asks to be roused for a duel that was last month.
      - name: Offertory
        role: chamber
        features: [bones]
        look: Fish bones are heaped on a flat stone, along with other shiny things that bears suppose God likes.
        search: Under the salmon are 70 gp in buckles and a bishop’s spectacles. Leave a fish for whatever you take, or be followed for a week by something disappointed.
      - name: The Belfry
        role: chamber
        features: [bell]
        look: A cowbell, the only bell they could get, hangs from a root. Beside it hangs a wasps’ nest, for a censer.
        search: Ring it and every beast in the cave sits down for d6 rounds, expecting a sermon. They stay as long as someone keeps talking.
      - name: Confession Hole
        role: cell
        features: [rubble]
        look: A screen of sticks divides a heap of rubble. One side is deeply hollowed. A little hat lies on the other.
        search: "Claw pictures tell it: one bear, one hungry day, one missionary. She has been sorry ever since. Wear the hat and forgive her, and she will come once when called."
  - name: Tryst Bridge
    entrances:
      - "The midway trap: a hatch in the planks, worn by bare feet, over the vault stair"
      - "The ravine door: low in the abutment, behind years of thrown-away rings"
    rooms:
      - name: Sleepwalkers’ Mat
        role: entrance
        features: [pews]
        look: Slippers are lined up beneath a pew, where a register lies open. The dust shows bare footprints, going only inward.
        search: It names three sleepwalkers now on the way, and how many nights off. Scraping their initials from the bridge ends the pull. Each would pay 50 gp; one spouse, more.
      - name: The Countess
        role: heart
        features: [tomb]
        look: A lady lies on a tomb in her nightgown and all her jewels. Room has been left beside her for five.
        search: A faithless countess’s locket is at her throat, holding the face of her child’s real father. She sits up and asks the taker, “Have you kept every promise?” The truth, either way, wins it. A lie carves your initials overhead, and the pull begins tonight.
      - name: Single Beds
        role: hall
        features: [coffins]
        look: Narrow coffins stand in ranks, each beside a space for another. Their tenants all lie with their backs turned.
        search: Each wears a love token worth 2d10 gp. Take one and you dream nightly of the person wronged, regaining no spells, until it is returned to them.
      - name: Index of Initials
        role: chamber
        features: [shelves]
        look: Shelves hold a shaving of wood for every oath, filed in pairs. Some are green, and some are black.
        search: A turn finds where any couple is carved; searching the bridge takes a day. Black means broken. Only the carver is bound, whatever the other was told.
      - name: The Wronged Man
        role: chamber
        features: [beds]
        look: An old man sits beside a stone bed, brushing a dead woman’s hair. He asks you to mind the draft.
        search: She left him for a tinker, and he never wanted this. He scraped for a week, at the wrong initials. He lends his plane to anyone, and knows the traps.
      - name: Oath Knife
        role: chamber
        features: [altar]
        look: A penknife stands in an altar of planks, with fresh sap running from the cut.
        search: "Any promise carved with it binds the carver: break it, and walk a mile nearer these vaults each night. It cuts three more. A moneylender would give 140 gp."
      - name: The Faithful
        role: cell
        features: [dais]
        look: A dais is laid with two cushions and two garlands, under a banner reading Well Done. It is very dusty.
        search: Any two who have never failed each other, lovers or not, may sit. Thereafter each knows when the other is hurt. Others are tipped off, for d4.
  - name: Ringcount
    entrances:
      - "The bark door: a slit in the trunk, just where this year’s growth has split"
      - "The woodpecker hole: thirty feet up, and bored straight through several decades"
    rooms:
      - name: Sapwood
        role: entrance
        features: [table]
        look: A table holds pens and paper. Some notes on it are fresh, and the answers pinned to them are yellow.
        search: Each ring inward is a decade earlier; the walls are numbered. Notes left there are answered in a turn. Your years return at this door, with d6 more.
      - name: The Ninth Ring
        role: heart
        features: [table]
        look: Candles burn on a writing table. Through a knothole it is night, ninety years ago, and someone hands a king a cup.
        search: The killer is his sainted queen, foundress of the present line. A letter from ninety years ago, her confession, lies wet on the table; she returns for it in three rounds. He cannot be saved, but she sees you, and leaves her heirs a description.
      - name: The Fire Year
        role: hall
        features: [pillars]
        look: The walls of the fourth ring are burning, quite slowly. People from forty years ago shelter among the wooden pillars.
        search: Crossing costs d6, unless wet. They cannot follow you out, but beg for news of who survives. One is somebody’s mother, aged twenty, and knows where the money went.
      - name: The First Ring
        role: chamber
        features: [hearth]
        look: It is ten years ago here. A kettle sings on the hearth, and your old scars itch and are gone.
        search: Wounds and curses under ten years old lapse while you stay, and so do levels. A plague patient has lodged here since spring, and would like some books.
      - name: The Drought Ring
        role: chamber
        features: [barrels]
        look: The sixth ring is barely shoulder-high, and parched. Dry barrels stand about, with notes in them, all saying Please.
        search: Pour in a skin of water and it saved a family. Their descendants have an old story about you, and a room always ready, in the next village.
      - name: Speculator’s Desk
        role: chamber
        features: [shelves]
        look: Shelves of grain prices fill the second ring. A very old man’s coat hangs here, over a young man’s boots.
        search: He went in and out thirty times, sending himself tips. His last note, unposted, says “Stop.” Post it, and he is alive somewhere, poor, and owes you.
      - name: The Pith
        role: cell
        features: [nest]
        look: A jay is burying an acorn in a nest of moss, over and over. You feel very small and new.
        search: Being unborn, you can lift only an ounce here. Shift the acorn an inch, and everyone is outside, aged d6, beside a slightly different tower.
  - name: Outlaw’s Larder
    entrances:
      - "The holly cleft: behind the brake, under a carved sign reading All Poor Folk Welcome"
      - "The friar’s door: a wide, well-greased slab, with no arrows round it at all"
    rooms:
      - name: Alms Step
        role: entrance
        features: [chest]
        look: An open chest of loaves stands at the height of a child’s hand. The loaves are painted wood.
        search: "Lifting one fires an arrow (d6). Every trap of his spares the well shod: the triggers are set for bare feet and light weights. Carrying 100 gp disarms them."
      - name: The Counting Cave
        role: heart
        features: [table, chest]
        look: A green hat hangs over a clerk’s table. Behind it sits a chest, its corners worn round by one man’s embrace.
        search: "The chest holds 1,800 gp. The outlaw’s honest ledger lies under it, holding down a spring: lift both, and twelve bows fire, d4 hitting each person for d6. It shows one gift, 9 sp, made before a minstrel. Three villages would kill to unread it."
      - name: Venison Hall
        role: hall
        features: [table, hearth]
        look: A long table stands by a hearth big enough for a stag. Each merry man’s place has a coin slot.
        search: "He charged them for meals. Unless a silver piece goes in, the bench drops sitters ten feet (d6). The slots drain to a jar behind the hearth: 60 gp."
      - name: Ballad Factory
        role: chamber
        features: [shelves]
        look: Shelves hold drafts of songs that you have known since childhood, with corrections. “Some” has been changed to “all.”
        search: Receipts show 5 gp a verse. One unreleased ballad has a blank for the name; sung for a week, it gives anyone +2 reactions among the poor.
      - name: Archery Secret
        role: chamber
        features: [machine]
        look: A target stands before a small machine. A wire runs from the bull’s-eye to a bow across the room.
        search: The arrow ran on the wire, and came already split. The rig takes an hour to set up and wins any contest, unless inspected (2 in 6).
      - name: Widow’s Mite
        role: chamber
        features: [pit]
        look: A copper penny lies in the middle of the floor, next to a pit that somebody has forgotten to cover again.
        search: The penny covers a second pit, twenty feet deep. At the bottom are bones in rags, and a petition beginning, “Knowing your goodness.”
      - name: The Lady’s Leaving
        role: cell
        features: [beds]
        look: A narrow bed is neatly made. A woman’s bow hangs over it, with a bill for board stuck on an arrow.
        search: She did the real giving, out of his sacks, and left when he noticed. Her bow is +1 against anyone richer than the archer. She is alive, and keeps bees.
  - name: Mistle Temple
    entrances:
      - "The ring of pillars: steps go down in the middle, under the dripping white berries"
      - "The victor’s drain: a gutter for washing the floor, big enough for a body"
    rooms:
      - name: Challengers’ Porch
        role: entrance
        features: [bell]
        look: A bell hangs by a list of names, each crossed out in the handwriting of the next.
        search: Ringing gives the priest fair warning, and binds the ringer to single combat. The last name is crossed out in its own hand; the post is vacant.
      - name: The Low Bough
        role: heart
        features: [altar]
        look: A stem of mistletoe comes down through the roof to an altar. A golden sickle hangs on it, just at hand height.
        search: "The golden sickle is free to take, but sprigs lean into its edge: make a Dexterity check, or cut one. The cutter is priest, proof against disease and unable to leave until beaten in combat. A thrown fight counts, if blood is drawn."
      - name: The Circuit
        role: hall
        features: [pillars]
        look: A path is worn knee-deep around the pillars, by people who kept looking behind them.
        search: Each priest walked here, sword out, never sleeping. Pace it once and you cannot be surprised today, or sleep tonight. Daggers are hidden in d6 of the pillars.
      - name: Predecessors
        role: chamber
        features: [tomb]
        look: Tombs of every workmanship crowd together. Each was built by the man who killed its tenant, and some are lovely.
        search: The inscriptions record each one’s fatal habit. An hour’s reading gives +1 to hit in your next duel. The longest reign ended with a volunteer, his daughter, who was dying.
      - name: The Sick Queue
        role: chamber
        features: [beds]
        look: Pallet beds are lined up like a queue. By each lie a crutch and a cheap sword.
        search: "The incurable came here to fight for their health. One still waits, coughing: Annet, a weaver, who would gladly be priest and has no wish to go anywhere."
      - name: Berry Press
        role: chamber
        features: [barrels]
        look: Fallen berries ferment in barrels, white and stringy. Several small birds are stuck to the rims.
        search: Windfalls do not count as cutting. Three pots of the lime each hold a foot fast for d6 rounds. Swallowed, one halts a disease for a week.
      - name: The Edge
        role: cell
        features: [circle]
        look: Part of a chalk circle crosses the floor. A stool stands just inside it, and a pair of boots just outside.
        search: This is as far as a priest can go. His letters home lie where they fell short. Delivered, they earn his sword, +1, from a wife who thought herself deserted.
  - name: Fort Cuckoo
    entrances:
      - "The feeding ramp: planks up the log wall, worn by wheelbarrows, all going in"
      - "The shove hole: a gap in the battlements, where everyone else’s things were pushed out"
    rooms:
      - name: Ration Gate
        role: entrance
        features: [cart]
        look: A handcart is loaded with boiled boots, cut small. A note on it says, For Baby.
        search: The ration book runs from oats to horses to a list of names, by lot. Anyone who reads it through has +2 against the down.
      - name: The Nest
        role: heart
        features: [nest, throne]
        look: A nest of mattresses fills the room, with the commander’s throne woven in. The hollow in the middle would hold a barn.
        search: "A tuft of gray down clings to the far rim, over loose sticks: save or fall through, 2d6. Anyone meeting its wearer must save or offer food, companions too. Under the bedding is a new egg, and it seems a shame to leave it."
      - name: Bare Stores
        role: hall
        features: [barrels, shelves]
        look: Shelves and barrels stretch away, all scraped white. Even the labels have been soaked off for the paste.
        search: The quartermaster hid one cheese from himself, behind the ninth barrel, in a box with three locks. It feeds six for a week. The keys were fed to Baby.
      - name: Mess Kitchen
        role: chamber
        features: [cauldron]
        look: A ladle the size of a shovel stands in the cauldron. Helmets are stacked beside it, fewer in each pile.
        search: Each holds a cheerful farewell, and advice on seasoning. Their back pay, 110 gp, is in the last. Delivered, the notes would be better lost.
      - name: Growth Chart
        role: chamber
        features: [rack]
        look: Tiny knitted jackets hang on a pike rack, then larger ones, then a tent with sleeves.
        search: The smallest still has fluff in it, good for one use. A chart predicts that she will be back to lay about now, in any building with a kind garrison.
      - name: The Colonel’s Own
        role: chamber
        features: [beds]
        look: Three small beds have been pushed to the wall, beneath a hole with a long drop outside.
        search: He never noticed his children being shoved out. A scrawl says that they landed soft and have gone to Aunt’s. They own this fort, and would sell cheap.
      - name: Sneezer’s Post
        role: cell
        features: [cage]
        look: A cage is locked from within. Handkerchiefs are heaped in it, around a crossbow with one bolt.
        search: Feathers made the corporal sneeze, so he never loved it. His snuff, four pinches, gives the same immunity to any charm for an hour, and spoils surprise.
troubles:
  - opens: The trees are closing on
    rooms:
      - name: The Forest’s Clerk
        role: chamber
        features: [table]
        look: An owl sits on a table beside an inkwell, with the look of one who has been kept waiting three centuries.
        search: It speaks, and acts for the landlord. The rent was one tree planted for each felled; arrears are 90,000. It would settle for less, but nobody has asked.
      - name: The Lease
        role: hall
        features: [pillars, brazier]
        look: A sheet of living bark stands between two pillars, covered in writing. Men with axes are blowing up a brazier beside it.
        search: "Master Sawle and five fellers (AC 7 [12], HD 2, hp 9, ax d8, Mv 120, Ml 8) need six rounds to get it burning. He offers 600 gp to look away. The clause renews for any citizen who signs in blood, and stands surety: if the town defaults again, the signer becomes a tree."
    soon: Oaks stand in the barley outside [town]. The roads are closing, and travel takes half again as long.
    later: The outlying farms have trunks through their roofs. Timber is nearly free, bread is triple, and fellers vanish nightly.
    last: Branches overhang the walls of [town] and tap at upstairs windows. One gate still opens, for whoever pays the merchants.
    endings:
      - "Renew it: sign, or find a citizen who will. The trees withdraw and [town] gives you a house. Someone must now make the merchants plant, or the signer leafs."
      - "Strike new terms: bring the owl a council seal, and give up half the fields and all felling. The town is safe and poor, and the merchants hire killers."
      - "Too late: [town] is a wood with doorsteps in it. Its people camp along the roads, its cellars are a dungeon, and the merchants have moved to the next town."
  - opens: A horn has been sounding from
    rooms:
      - name: Heap of Clothes
        role: chamber
        features: [beds]
        look: Clothes are piled beside a camp bed. A doe stands among them in a pair of spectacles, trying to turn a page.
        search: "She was the heirs’ notary. Their contract has a huntsman blow until rich Aunt Maudlin turns. Her hoof taps a warning in it: blowing the wide end undoes everything."
      - name: The Horn Room
        role: hall
        features: [dais]
        look: A horn as long as a boat rests on a dais. The man beside it has velvet knobs on his brow.
        search: "Huntsman Rusk (AC 6 [13], HD 4, hp 19, spear d6, Mv 150, Ml 8) blows when threatened: save, or hands become hooves for a day. He wants to stop, but the heirs hold his debts. Blown backward at dusk, it restores everyone, and the blower becomes a deer. Smashed, it changes nobody either way."
    soon: Forty deer stand at the edge of [town] each evening, looking at their own houses. Feeding them is a flogging offense.
    later: The watch and the baker have gone. Anyone in [town] at dusk without stopped ears saves, or wakes miles off, grazing.
    last: Lords arrive with two hundred hounds. Families are out by night, tying ribbons on the deer that they think are theirs.
    endings:
      - "Blow it backward: everyone comes home but the blower, who might be Rusk, if forced. Aunt Maudlin pays 1,000 gp, and changes her will in front of the heirs."
      - "Smash it: then stop the hunt, by law or by ambush. No more are taken, but ninety stay deer, and [town] makes you their wardens, with a stipend and enemies."
      - "Too late: the hunt kills sixty, who turn back as they die. The heirs inherit, [town] hangs its foresters, and the king’s army is sent to ask why."
  - opens: A girl who can cure boils by touch
    rooms:
      - name: The Sow’s Post
        role: chamber
        features: [rubble]
        look: A large sow lies across a gap in the rubble, with a forester’s hat under one trotter.
        search: Duchess (AC 7 [12], HD 3, hp 16, bite d8, Mv 120, Ml 11) escorts anyone who scratches her, and her friends are trusted. She wears the royal birth token.
      - name: Pig Girl’s Court
        role: hall
        features: [throne, barrels]
        look: A muddy child sits on a throne of barrels. Armed men stand around her, shuffling, with their collars undone.
        search: Verderer Crale (AC 4 [15], HD 5, hp 24, sword d8, Mv 90, Ml 9) wants her dead, and arrives next turn. His six foresters (AC 7 [12], HD 1, hp 5, bow d6, Mv 120, Ml 6), newly cured, are dithering. Nan dreads being queen; nobody has asked her.
    soon: Foresters stop every girl and pig on the roads. Each day’s travel means a search, and a fine of d6 gp.
    later: Three false princesses are on show in [town]. The sick are trailing toward [ruin] in hundreds, showing the hunters the way.
    last: The abbot waits in [town] with the crown and an hourglass. Sixty foresters hold the gates, and have bought up the ladders.
    endings:
      - "Crown her: get Nan and the token into [town] in time. The forest laws fall and you are knighted. Two hundred foresters turn outlaw, and she blames you for her lessons."
      - "Sell the claim: have her renounce it, for a charter of pannage and firewood. Crale signs, and adds 800 gp. She keeps pigs happily; the hangings for venison go on."
      - "Too late: her touch fails on her birthday. The foresters double every fine to cover their costs, carrying a bow is a felony, and the villages start hiding outlaws."
  - opens: A gray rot is spreading from
    rooms:
      - name: Burial Party
        role: chamber
        features: [bones, cart]
        look: Gray bones lie around a handcart, as light as wasp paper. One hand holds a warrant with a council seal.
        search: "It orders a hedge witch buried alive for predicting a drought. Her name is on the back: Ellen Rue. The one who signed it now leads the council."
      - name: The Thirsty Grave
        role: hall
        features: [pit]
        look: Gray threads run from every wall into a pit of dust. Your lips crack. Something below is swallowing, over and over.
        search: Digging takes six turns, costing each digger 1 hp a turn. The witch (AC 6 [13], HD 6, hp 27, parching touch 2d4, Mv 60, Ml 12) rises and attacks, unless called by name and offered water. Then she asks to be carried to the council. Any flame here does 3d6 to all.
    soon: Foxes and badgers pour through [town]. Nothing left on the ground is safe, and a campfire spreads, 2 in 6.
    later: Now it is boars and wolves. Check for encounters twice as often; all are fleeing, and thirsty.
    last: Bears sit in the market, and something taller is coming. Pitch barrels line the wood, and the hamlets’ road is barred.
    endings:
      - "Drown her: beat the witch and sink her in running water. The rot stops and the council pays 800 gp, asking for the warrant back. That stream dries within the year."
      - "Bring her to [town]: she names three councillors, who crumble, and then it rains for a week. The woods green again. Nobody is left with authority to pay."
      - "Too late: the woods are fired, with the hamlets. Ten miles around [ruin] are ash, the rot goes on beneath, and the survivors have a list of who voted."
  - opens: The paths are being taken up
    rooms:
      - name: Bobbin Store
        role: chamber
        features: [shelves]
        look: Shelves hold great brown bobbins, labeled Mill Lane, Lovers’ Walk, Way Home. Faint footsteps come from some.
        search: Travelers are wound up inside, still walking. Thrown, a bobbin lays a mile of path over anything. One, labeled Soldiers’ Road, ends at the grave that the spinner is seeking.
      - name: The Winding Room
        role: hall
        features: [machine]
        look: A footpath comes in through the wall, daisies and all, and onto a treadle machine. A stout woman is humming at it.
        search: "Goody Twist (AC 7 [12], HD 5, hp 21, shears d8, Mv 120, Ml 8) jerks the floor from under attackers: save or fall. She was promised 2,000 gp, and a road to her son’s grave. Reversing the treadle relays everything in three days. Cutting the drive band lets everything fly back at once."
    soon: The lesser tracks are gone. Parties get lost twice as often, and two villages have not been heard from.
    later: A wedding party and the flour cart are missing, along with the lane they were on. Bread in [town] costs triple.
    last: The high street of [town] is creeping out under the gate. Wagons with foreign drivers wait at [ruin] for the bobbins.
    endings:
      - "Wind them back: outbid the king, or find Twist her road, and guard her three days. Every path and traveler returns. The carters pay 700 gp; the king sends collectors."
      - "Cut the band: the paths snap back anyhow. Everyone is freed, but each leads somewhere new, one to a place not on any map. Your notes on them will sell."
      - "Too late: the realm is trackless, and all travel is at half speed. The king’s army goes where it likes, on lanes that smell of home."
  - opens: The year has stopped
    rooms:
      - name: The Seconds
        role: chamber
        features: [table]
        look: A robin and a wren sit at a table with two swords, a basin, and a very long bill for waiting.
        search: "They explain: one king must fall, by any hand, and rises in six months. It hurts dreadfully. Nothing says that it must be a king who wears the crown."
      - name: The Two Kings
        role: hall
        features: [hearth, table]
        look: Two huge old men, one in oak leaves and one in holly, play checkers at a table by the hearth, feet touching.
        search: Each king (AC 3 [16], HD 8, hp 38, club 2d6, Mv 120, Ml 10) defends the other. In four thousand years they had never had a conversation. Killing either turns the year. It has not occurred to them that stand-ins might wear the crowns, and they would weep with gratitude.
    soon: "The same cloud has hung over [town] for a month. Nothing ripens, rots or heals: rest restores half as much."
    later: Eggs do not hatch, and women past their time are frightened. Food costs double, and the midwives are hiring swords.
    last: All the missed weather stands around the realm in a wall, flashing. Birds drop out of it, frozen or cooked.
    endings:
      - "Fell a king: the year lurches on, and the farmers pay 900 gp. The survivor grieves, and his half of every year is savage wherever you happen to be."
      - "Wear the crowns: two stand-ins duel to first blood, and the loser sleeps until spring or fall. The kings retire together. It is due again in six months, forever."
      - "Too late: the seasons fall in all together. Each hex has its own, rolled weekly on a d4, and farmers follow summer around with scythes."
  - opens: The unicorn has begun killing
    rooms:
      - name: The Last Maiden
        role: chamber
        features: [stream]
        look: A gray-haired woman sits by a black stream, scrubbing a halter. Her hands are stained to the wrist.
        search: Ursel has tended it fifty years. It still kneels to her song, for one turn. She says that the poison could be bled off through the horn, into anyone willing.
      - name: The Fouled Bower
        role: hall
        features: [pool, nest]
        look: Something the color of a bruise stands trembling in a nest of dead lilies, holding its horn just clear of a pool.
        search: The unicorn (AC 2 [17], HD 6, hp 28, horn 2d6 and save or sicken, Mv 240, Ml 12) charges the most innocent first. Killed here, it poisons only this pool. Grasping the horn draws off one of ten shares, for a point of Constitution, forever. With eight drawn, it is white again and sane.
    soon: A shepherd and a novice are found gored. Parents in [town] are urging their children to steal something, for safety.
    later: The water smells of the tanneries. Anyone who drinks it unboiled saves, or is at −2 for a day.
    last: Black hoofprints circle the spring above [town], each with a dead ring around it. It is choosing where to lie down.
    endings:
      - "Kill it there: the tanners pay 1,000 gp, and the horn is a deadly weapon. Nothing cleans the water now, and [town] must choose between its trade and its health."
      - "Share the poison: find eight to take the horn, tanners for choice. It lives, and heals you whenever you meet. Unless the vats are moved, this starts again."
      - "Too late: it dies in the spring. Every stream below runs black for a generation, water must be carried, and what drinks there grows strange."
  - opens: Some of the neighbors are wolves
    rooms:
      - name: Fitting Room
        role: chamber
        features: [rack]
        look: "People hang on a rack by the shoulders, pressed and buttoned. A slate lists manners: Do not sniff. Chew."
        search: The order book names nineteen townsfolk, with whose skin came from the churchyard and whose did not. Every suit fastens behind the left ear. A spare disguises anyone perfectly.
      - name: The Tailor’s Shop
        role: hall
        features: [table, cage]
        look: A little man sews on a table, inside a cage. The grandmother he is pinning turns around. What big eyes she has.
        search: Mother Grizzle (AC 6 [13], HD 5, hp 24, bite 2d4, Mv 180, Ml 9) lost her cubs to the bounty, and wants the town. Her howl brings five more (HD 2, hp 9). Twelve of her nineteen spies, preferring beds, might defy her. The tailor, freed, can unravel every suit at once.
    soon: Dogs are banned from the market in [town]. A butcher who remarked on somebody’s teeth is back next day, much nicer.
    later: The night watch has six new volunteers. Anyone asking questions is invited to supper, and followed home on all fours.
    last: The gate bars are away being mended. Tracks of two hundred wolves ring [town], all sitting, all facing in.
    endings:
      - "Pull the thread: nineteen wolves stand bare in [town], and are killed. The shepherds pay 800 gp. Several widows had known for months, and been happier."
      - "Win the vote: turn the twelve, by ending the wolf bounty and keeping their secret. The pack withdraws. The town has excellent watchmen, and you know which ones killed for their coats."
      - "Too late: the gates stand open one night. By morning [town] looks just the same, and is very hospitable. Travelers who stay there are seen afterward, walking oddly."
